% Explorer's background knowledge. It derives relations from the facts of one step, and says which of them the
% learner may use. It holds for any game. `explorer facts` prints a step's facts; docs/facts.md describes them.

% ---- What has been read about and done

unplaced(X) :- thing(X), not placed(X).
missing :- named(X), not placed(X), not is_met(X).
sought(X) :- sought(X, _).
uncollected :- named(X), not placed(X), not held(X).
unfinished :- named(X), not placed(X), is_undone(X).

% ---- What texts say. Clause C of the source S (objective or text) has the words wording(C, W) and, in order, the
% mentions mention(C, I, X), each with the words lead(C, I, W) before it.

mentions(S, X) :- clause(C, S), mention(C, _, X), not speaker(C, X).
just_heard(X) :- is_latest(C), mention(C, _, X).
urges(W) :- clause(C, objective), wording(C, W), not objective(W).
% Where the objective has a clause for each of several verbs, the words of each.
orders(C, V) :- clause(C, objective), wording(C, V), is_verb(V).
worded(V, W) :- orders(C, V), orders(D, U), C != D, U != V, wording(C, W), not wording(D, W), W != V.
heard(W) :- clause(C, text), wording(C, W).
tells(X, Y) :- speaker(C, X), mention(C, _, Y), X != Y.

cue(W, X) :- clause(C, objective), mention(C, 1, X), wording(C, W).
cue(W, X) :- clause(C, objective), mention(C, I, X), lead(C, I, W).
said(W, X) :- clause(C, text), mention(C, 1, X), wording(C, W).
said(W, X) :- clause(C, text), mention(C, 1, X), lead(C, 1, W).
said_before(W, X) :- clause(C, text), mention(C, I, X), lead(C, I, W), I > 1.

in_order(C, X, Y) :- mention(C, I, X), mention(C, J, Y), I < J, X != Y.
asks(X, Y) :- clause(C, objective), in_order(C, X, Y).
asks(W, X, Y) :- clause(C, objective), in_order(C, X, Y), wording(C, W).
says(W, X, Y) :- clause(C, text), in_order(C, X, Y), wording(C, W).

% ---- One statement in either direction, and two in a chain

linked(X, Y) :- clause(C, text), in_order(C, X, Y).
linked(Y, X) :- clause(C, text), in_order(C, X, Y).
tied(C, X, Y) :- in_order(C, X, Y).
tied(C, Y, X) :- in_order(C, X, Y).
chained(X, Y) :- clause(C, text), tied(C, X, Z), tied(D, Z, Y), C != D, X != Y.
chained(W, X, Y) :- clause(C, text), tied(C, X, Z), tied(D, Z, Y), C != D, X != Y, wording(C, W).

% ---- Words that things have in common

shares(X, Y) :- called(X, W), called(Y, W), X != Y.
shares(X, Y) :- called(X, W), noun(Y, W), X != Y.
described(X, W) :- clause(C, text), mention(C, _, X), quality(C, W).
trait(X, W) :- described(X, W).
trait(X, W) :- called(X, W).
matches(X, Y) :- described(X, W), trait(Y, W), X != Y.
fits(objective, X) :- clause(C, objective), quality(C, W), trait(X, W).
fits(text, X) :- clause(C, text), quality(C, W), trait(X, W), not mention(C, 1, X), not described(X, W).
lacks(objective, X) :- fits(objective, X), clause(C, objective), quality(C, W), trait(_, W), not trait(X, W).
fits_best(X) :- fits(objective, X), not lacks(objective, X).

% ---- Relations to something that is no argument of the action

anchor(objective, Z) :- mentions(objective, Z).
anchor(latest, Z) :- just_heard(Z).
anchor(paid, Z) :- just_paid(Z).
anchor(room, Z) :- room(Z).
anchor(turn, Z) :- in_turn(Z), not is_met(Z).
anchor(turn, Z) :- in_turn(Z), is_scenery(Z).
linked_to(A, X) :- linked(X, Z), anchor(A, Z), A != latest.
chained_to(A, X) :- chained(X, Z), anchor(A, Z).
matched_to(A, X) :- matches(X, Z), anchor(A, Z).
shares_with(A, X) :- shares(X, Z), anchor(A, Z), A != room.
role(A, Z) :- anchor(A, Z), A != latest, A != turn.
role(waiting, Z) :- is_met(Z), not is_settled(Z).
says_to(W, A, X) :- says(W, X, Z), role(A, Z).
says_from(W, A, X) :- says(W, Z, X), role(A, Z).

% ---- Numbers. amount(K, X, N) is X's number in the measure K.

% A thing has the number of a noun that a text links it to, if no command names that noun.
is_proxy(Z) :- linked(X, Z), is_met(X), not is_met(Z).
amount(K, X, N) :- amount(K, Z, N), linked(X, Z), is_met(X), not is_met(Z).
bound(S, N) :- stated(S, N).
bound(asked, N) :- amount(_, Z, N), mentions(objective, Z).
above(S, X) :- amount(_, X, N), bound(S, M), N > M.
below(S, X) :- amount(_, X, N), bound(S, M), N < M.
equals(S, X) :- numbered(X, N), bound(S, N).
equals(S, X) :- amount(_, X, N), bound(S, N).
at_least(S, X) :- amount(_, X, N), bound(S, M), N >= M.
at_most(S, X) :- amount(_, X, N), bound(S, M), N <= M.
works_out(Operation, X) :- numbered(X, N), result(Operation, N).
works_out(Operation, X) :- amount(_, X, N), result(Operation, N).
more(X, Y) :- amount(K, X, N), amount(K, Y, M), N > M.
as_much(X, Y) :- amount(_, X, N), amount(_, Y, N), X != Y.
as_much(X, Y) :- amount(_, X, N), numbered(Y, N), X != Y.

% Least and greatest are taken within a pool of rivals.
pool(all, X) :- amount(_, X, _), not is_proxy(X).
pool(left, X) :- pool(all, X), not is_settled(X).
pool(fitting, X) :- pool(left, X), fits(objective, X).
pool(mentioned, X) :- pool(left, X), mentions(objective, X).
pool(above, X) :- pool(left, X), at_least(_, X).
pool(below, X) :- pool(left, X), at_most(_, X).
pool(before(V), X) :- pool(all, X), affords(V, X), not after(V, X).
pool(with(W), X) :- pool(left, X), described(X, W).
pool(without(W), X) :- pool(left, X), pool(with(W), _), not described(X, W).
pool(by(K), X) :- pool(left, X), amount(K, X, _), amount(L, X, _), K != L.
measured(P, K, X, N) :- pool(P, X), amount(K, X, N), not ignores(P, K).
ignores(by(K), L) :- pool(by(K), X), amount(L, X, _), K != L.
exceeds(P, X) :- measured(P, K, X, N), measured(P, K, _, M), N > M.
exceeded(P, X) :- measured(P, K, X, N), measured(P, K, _, M), N < M.
least(P, X) :- pool(P, X), not exceeds(P, X).
greatest(P, X) :- pool(P, X), not exceeded(P, X).

% How many times are wanted.
quota(N) :- stated_count(N).
quota(1) :- not has_quota.
has_quota :- stated_count(_).
often_enough(V) :- times(V, N), quota(M), N >= M.
too_seldom(V) :- is_verb(V), not often_enough(V).
often_enough(V, X) :- times(V, X, N), wanted(X, M), N >= M.
too_seldom(V, X) :- affords(V, X), wanted(X, _), not often_enough(V, X).

% ---- Rooms that a text says are connected. A word counts as connecting once it has been seen to be true of a passage.

connects(W, text) :- says(W, A, B), passage(A, B).
connects(W, text) :- says(W, A, B), passage(B, A).
is_bearing(D) :- lies(_, D, _).
way(A, B) :- says(W, A, B), connects(W, text), not is_bearing(A), not is_bearing(B).
way(B, A) :- says(W, A, B), connects(W, text), not is_bearing(A), not is_bearing(B).
way(A, B) :- lies(A, _, B).
way(B, A) :- lies(A, _, B).
leads(D, B) :- lies(A, D, B), room(A).
within(R, 0) :- way(R, _), mentions(objective, R), not been_in(R).
within(R, 0) :- way(R, _), linked(R, X), mentions(objective, X), not way(X, _), not been_in(R).
within(A, M) :- within(A, N), successor(N, M).
within(A, M) :- within(B, N), way(A, B), successor(N, M).
leads_on(D) :- leads(D, R), within(R, N), room(H), not within(H, N).

% What is at a place that a text names, or at the end of the route that it gives.
sited(S, X) :- in_room(X, R), mentions(S, R).
sited(S, X) :- room(R), mentions(S, R), at_hand(X).
sited(route, X) :- route_ends(R), in_room(X, R).
sited(route, X) :- route_ends(R), room(R), at_hand(X).
at_hand(X) :- held(X).
at_hand(V) :- is_command(V).

% ---- What the body of a learned rule may test, besides the words and kinds of its arguments.
% `thing` marks the places of the action's arguments, and `word` those of constants. Earlier lines win ties.
%   hint     also draws the explorer to an action.
%   plain    is always offered to the back end.
%   late     is offered only when the others fall short.
%   reading  is offered only for the rules about what to read or probe.

body_pred(quoted(word, thing), hint).
body_pred(quoted(word, thing, thing), hint).
body_pred(named(thing), hint).
body_pred(told(word, thing), plain).
body_pred(shares(thing, thing), hint).
body_pred(asks(thing, thing), hint).
body_pred(linked(thing, thing), hint).
body_pred(chained(thing, thing), hint).
body_pred(matches(thing, thing), hint).
body_pred(tells(thing, thing), hint).
body_pred(together(thing, thing), hint).
body_pred(as_much(thing, thing), hint).
body_pred(more(thing, thing), plain).
body_pred(unplaced(thing), plain).
body_pred(is_settled(thing), plain).
body_pred(unfinished, plain).
body_pred(uncollected, plain).
body_pred(missing, plain).
body_pred(due(word, thing), hint).
body_pred(next(word, thing), hint).
body_pred(heading(word, thing), hint).
body_pred(mentions(word, thing), hint).
body_pred(final(word, thing), plain).
body_pred(leads_on(thing), hint).
body_pred(sited(word, thing), hint).
body_pred(least(word, thing), hint).
body_pred(greatest(word, thing), hint).
body_pred(above(word, thing), hint).
body_pred(below(word, thing), hint).
body_pred(at_least(word, thing), plain).
body_pred(at_most(word, thing), plain).
body_pred(equals(word, thing), hint).
body_pred(works_out(word, thing), hint).
body_pred(too_seldom(word), late).
body_pred(too_seldom(word, thing), plain).
body_pred(often_enough(word), late).
body_pred(fits(word, thing), hint).
body_pred(fits_best(thing), hint).
body_pred(linked_to(word, thing), hint).
body_pred(chained_to(word, thing), hint).
body_pred(matched_to(word, thing), hint).
body_pred(shares_with(word, thing), plain).
body_pred(just_heard(thing), plain).
body_pred(named_for(thing, thing), plain).
body_pred(meant_for(thing, thing), plain).
body_pred(kin_at(thing, thing), plain).
body_pred(namesake_at(thing, thing), plain).
body_pred(room_for(thing, thing), plain).
body_pred(cue(word, thing), plain).
body_pred(asked(word, thing), plain).
body_pred(asked_of(word, thing), plain).
body_pred(said(word, thing), plain).
body_pred(said_before(word, thing), plain).
body_pred(asks(word, thing, thing), plain).
body_pred(says(word, thing, thing), plain).
body_pred(chained(word, thing, thing), plain).
body_pred(says_to(word, word, thing), plain).
body_pred(says_from(word, word, thing), plain).
body_pred(objective(word), late).
body_pred(urges(word), late).
body_pred(worded(word, word), late).
body_pred(heard(word), late).
body_pred(all_explored, late).
body_pred(has_read, late).
body_pred(after(word, thing), late).
body_pred(affords(word, thing), reading).
body_pred(is_scenery(thing), reading).
