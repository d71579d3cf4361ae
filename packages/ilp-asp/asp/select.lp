% Chooses, from candidate rules, the set of least description length.
%
%   candidate(R, S)   rule R has S literals
%   covers(R, G)      it covers the group G: examples that no candidate tells apart
%   wanted(G, C)      leaving G uncovered costs C more than covering it
%   unwanted(G, C)    covering G costs C more than leaving it

{ chosen(R) } :- candidate(R, _).

covered(G) :- chosen(R), covers(R, G).

:~ chosen(R), candidate(R, S). [S, rule, R]
:~ wanted(G, C), not covered(G). [C, group, G]
:~ unwanted(G, C), covered(G). [C, group, G]

#show chosen/1.
