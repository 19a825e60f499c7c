"""Words too common to say what a question is about, spelled as the index folds them.

Words that carry meaning in a market's title are left out on purpose: above, below, over, under,
before, after, up, down, may.
"""

_ENGLISH = """
    a about again all also am an and any anything are arent as at be because been being both but
    by can cannot cant could couldnt did didnt do does doesnt doing dont each either else ever for
    from had hadnt has hasnt have havent having he her here hers him his how i if im in into is
    isnt it its itself ive just me might mine more most much must my myself no nor not of on only
    onto or other our ours please shall she should shouldnt so some something such than that the
    their theirs them then there these they theyre this those though to too us very via was wasnt
    we were werent weve what when where whether which while who whom whose why will with wont
    would wouldnt you your youre yours youve
"""
_CHINESE_AND_JAPANESE = """
    的 了 是 吗 呢 在 和 我 私 何 什么 为什 怎么 如何 是否 我们 我的 这个 那个 关于 一个 可以 应该
    什麼 為什 怎麼 我們 這個 那個 關於
"""

STOP_WORDS = frozenset((_ENGLISH + _CHINESE_AND_JAPANESE).split())

# Small words of German, Dutch, Swedish, French, Spanish, Portuguese, Italian, Polish and Turkish.
_FOREIGN = """
    auch auf bei das dem den der des die ein eine einen ist mit nach nicht sich sind und vom von
    vor waren wieder wird zu zum zur een het niet van voor zijn att det inte och au aux avec dans de
    du est et la le les pas pour qui sont sur un une con del el en fue las los para por que se una
    da dos em foi nao os um uma che dei della di erano gli il nel sono dla jest na nie sie bir bu ve
"""
FOREIGN_WORDS = frozenset(_FOREIGN.split())
