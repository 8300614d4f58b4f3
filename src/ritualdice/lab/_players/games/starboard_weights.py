"""The star board's learned weights, a byte each. ``tools/train_starboard.py`` writes this file."""

import base64

_PACKED = """
eu8~}f`p2Mc6oP#gMNX9g?EL3fP#R5fP{a5eSdv?dw+g^fPjE~fP8v=e1U*`fP8&`eS3a~hk$>9fO>|5gMEX0eSm;`fPj60c7lO`
fPjI3fP#O2d3=0(fPZ^{cX)VrfqQv=d1`}qcyxAxdwp?kbcA(tfPH^~eSd&}fqa02gMfg5gM@#Ah=6%?etmX#fP;d3fP;g8fP8;^
euaW}gME8_e13a%j(~i8dw+j<b#85fe}8~_gMfg5fPj{OfPjE~e}900fPjL4fPjF2fP#F0fPjF3dw_s_frNs0fPjL6fqj60e}R2~
fPjC2f`Na1cYuI^fPig)fPjF0e0+d_fPi^@fPjF2et&_0fPi~^f`EX6eSLz2fPj5{e}RC2e1C_4fPjF1e}8m#ZFqNld4YR@et>|0
fPjE|e1L#}fP#K~fPjF5fqi^{fP;d5dw_t0gMWB>e1L#}fPjF9gn)p6fPsH|fPjF4etLX>fPi{*e|~^~dV7O_cz}R_fPjF2fPjF5
fPjF2eSd#|fO>s@e}Hs*e}RC2b$fz^gn)p6fPjF9eR_9!cz}h1fq;O3g@Ay7fPjX7e|>#`h=6{5e1L#}iaUUUetLm^e}R2|gL!*^
fPjCHfPaC4e0_X;dV73$dV7F-e1L<7g?D*(e}jI3f`fO3e13g@fq;a6fPH^_e0zU@e}I5~eSmv<eSLv|e1Lp?fO>m=gol8Cg@Ag7
fPjC4fqj63dw_s_eR70_fPsI4fPjI5gL!*=eSCX)fp~a$czSz!dwXksczAYpczb$uaCCWhb9H@xfqj2~e}8;{f`)*AfP#d7gol87
czt|ycz}R`e1L_6fPj8~e0_s^c7T6<eSCg{et&>}etv&`d2?@VgMWW{dVYX_fPjFOfPjF2dw+d^fPjF2et>|0frEm3fPjF3e|&&|
frEpCcYuI{gMoj5fP#a5fq;O6fq;U2eRzO?fPjE)fPjF2etms_fPjE{fPjF2eSCX-fPjF1eSd&}e13m`fPjE}eSn03fPaC5et>{}
frEr}cWrxmeS3U-e0zX^fPjF2e}900fPjL3dw_s|g@Ai`fPjX9e0P0-fq;E_dVGL@fPjF2et&>~fPj8}eSm;~fPZ~?fPjL3dv<n!
hJ$)~d3b<;fPjF2fPjF2e}900fP8#>fPi~^fPR2<e13p`fOda?gNA^BfPjF2e1U#{es_R@f`fv8fPaF4e|~^~e}H^`fQEj2dwhU^
fPiX%gMN5|e|vy_dw+R%fPjF6hk$^9eSLj=e0hC&dUtw%dwhO@hK6`~cz}d{fr5m0gnWE_e}RC6e}H{|e0+O=fPa91etm#@dVYO^
fP8>_eSms<euIdBe};g1hk$^6fq{L1gL{C0dwz0(f`Ea4f`EX3f`fT`e0+O-d4YI$czAbvdU|<leRz3zbb5Pwb#Qceb#!!met~^|
fPQ~`fP;pBfPjF6e}spCdw6|(ba;S(fqa03f`EX3etdm{eRY6;fPH*^fq#F3e|>*{etC3oZGwM)czS+-fPjF2mVkhOfO~;`fPjF2
fPR30fPjI1dw_s|f`5E~fPjOAgLi;{go1*9fPjI3eu031hJt^AeSLU<fPjF2ZGeD)fP8&?fPjF2dVqj{fP8y=eSm;~e0_g_fO~y^
fq;O3e13t1fPjC5gnxj5eu0F8ba!ogdV73(dwO|*fPjF2fPsF1fPjF5e|ms`fQEp2cz}R~e|va+fPsL0dU||-fPjF2fP8&`fPjE~
etm#|fPjE~d4Pa|fqZv$fQE#7dU$t$fPjF2fPjF2fPa60fPj2`e1L#^dVGI?bbEe)fPi*>f`f#BfPjF2fO>#`fPr^_fr5jAe}I33
fqs2}fPj2_et?F4e0zL=fPi~(fPj8_e}8;|etCa+cYuI^gM)y7fPH*@dwYC+d3ktwetUd=e}#j2dU}6_eu0F9cZ7R;e1Cy}gnxj2
e|>#>fPjC1fPQ^|dwPC-f`EL0e0_j=dwqk6fPaO6dW3&|dVzs`fP;I0fO~&(fr5a6e}aI3e}RO0dV76)eR+X-d3kzvdU|?!YkYWl
czAhxdvkDfes*?tetv;{e}H~~e1L<7fPjF2gnxvGfO~j-d~|q#fq;B~gMxs7fPQ;^f_!y=fPj5`et>;{g@1g3etmg+aBY5ne|LI*
fPjF2fR=!OfPi~}eSm;~fPj90fPjF4e0zX^fP#N~fPjI6frEE|fP;d9e}I61gMNX4fQ5p8fqi{=fPjF2fNg+)fPj2`e1L#}fO>#{
fPi~@dVPR^fP8&_fPi~^e}RC2fP8#`gn)p5f`os7fPR96gLHRodwP0&d3t(yfPjF2fPjF0fPjF2gn)Q}fPjX7d3S(-g?@W@eSm?0
eR_I)fPjF2fPi~^fPjF2e}8*`fPjF1et3X@gMNH>b%2J1dwO_xfPjF2fPjF2fPjC0fPjE}eSCm`dv|_+fOLC(et&>=euRXBfPjF2
fPi^{e}R8@fP#XAfq#I2f_{E|fPjB|e13q2etdg;fPjE_bAW$+e13j=fqi;^d3S(-fP#a7etvs<e0h3%eR+9!
"""
_ALL = [(byte - 128) / 32 for byte in base64.b85decode("".join(_PACKED.split()))]
WEIGHTS = [_ALL[start : start + 497] for start in range(0, len(_ALL), 497)]
