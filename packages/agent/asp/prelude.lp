% Definitions in terms of the facts of a text game. A policy that tests one of these predicates, and does not define
% it, gets its definition as ordinary rules. Policies of formats 1 and 2 are written in them.

% ---- Things

thing(X) :- is(named, X), not is_room(X).
thing(X) :- is(here, X), admissible(go(X)).
is_room(X) :- is(visited, X), not offered(_, X), not in_room(X, X).
is_met(X) :- is(named, X).
held(X) :- is(held, X).
here(X) :- is(here, X).
fixed(X) :- thing(X), not is(portable, X).
room(R) :- is(visited, R), is(here, R).
been_in(R) :- is(visited, R).
is_exit(D) :- admissible(go(D)), not is(named, D).
leads(D, R) :- is_exit(D), in_room(D, R).
all_explored :- now(is, explored).

has_modifier(X, W) :- called(W, X).
has_word(X, W) :- called(W, X).
has_word(X, W) :- is_a(X, W).
noun(X, W) :- called(W, X).

% ---- What was done

is_verb(V) :- does(V, _).
is_verb(V) :- needs(V, _).
is_verb(V) :- now(can, V).
is_command(V) :- now(can, V), not offered(V, _).
affords(V, X) :- offered(V, X).
affords(V, X) :- does(V, inform), thing(X).
has_verbs(X) :- offered(_, X).
is_scenery(X) :- fixed(X), not has_verbs(X).
after(V, X) :- done(V, X).
times(V, N) :- count(V, N), V != held.
times(V, X, 1) :- done(V, X).
has_read :- answers(_, _).
is_put(X) :- did(V, X, _), does(V, choose), not is(held, X).
placed(X) :- is(paid, X), is_put(X).
unplaced(X) :- thing(X), not placed(X).
is_settled(X) :- is(paid, X).
is_settled(X) :- is_put(X).
just_paid(X) :- is(paid, X), is(last, X).

% ---- A thing in hand and a place for it

named_for(X, Y) :- is(held, X), has_word(X, W), called(W, Y), fixed(Y).
room_for(X, Y) :- is(held, X), has_word(X, W), called(W, R), in_room(Y, R), fixed(Y).
lies_at(Z, Y) :- placed(Z), did(_, Z, Y), beside(rooms, Z, Y).
lies_at(Z, Y) :- placed(Z), did(_, Z, Y), linked(told, Z, Y).
namesake_at(X, Y) :- is(held, X), called(W, X), called(W, Z), lies_at(Z, Y).
is_broad(W) :- is_a(Y, W), fixed(Y).
kin_at(X, Y) :- is(held, X), is_a(X, W), is_a(Z, W), not is_broad(W), lies_at(Z, Y).
type(X, S) :- thing(X), slot(S).

% ---- What texts say

is_source(objective).
is_source(text).
objective(W) :- heard(objective, W).
urges(W) :- heard(objective, W).
worded(V, W) :- is_verb(V), says(objective, V, X), says(objective, W, X), W != V.
heard(W) :- heard(text, W).
heard(W) :- heard(told, W).
in_objective(X) :- mentions(objective, X), thing(X).
just_heard(X) :- mentions(news, X).
tells(X, Y) :- answers(X, Y).
cue(W, X) :- says(objective, W, X).
cue(W, X) :- linked(objective, X, Y), follows(objective, W, Y).
said(W, X) :- says(text, W, X).
said_before(W, X) :- follows(text, W, X).
asks(X, Y) :- linked(objective, X, Y).
asks(W, X, Y) :- relates(objective, W, X, Y).
says_between(W, X, Y) :- relates(text, W, X, Y).
says_between(W, X, Y) :- linked(text, X, Y), next(text, X, Y), says(text, W, X).
linked(X, Y) :- linked(text, X, Y).
chained(X, Y) :- linked(text, X, Z), linked(text, Z, Y), X != Y, not linked(text, X, Y).
chained(W, X, Y) :- chained(X, Y), says(text, W, X).
shares(X, Y) :- called(W, X), called(W, Y), X != Y.
described(X, W) :- linked(text, X, W), not is(named, W).
trait(X, W) :- described(X, W).
trait(X, W) :- called(W, X).
matches(X, Y) :- described(X, W), trait(Y, W), X != Y.
fits(S, X) :- is_source(S), mentions(S, W), called(W, X).
fits(S, X) :- is_source(S), mentions(S, Y), called(W, Y), called(W, X), X != Y.
fits(text, X) :- mentions(news, W), called(W, X).
fits(objective, X) :- mentions(objective, W), described(X, W).
lacks(X) :- fits(objective, X), mentions(objective, W), trait(_, W), not trait(X, W).
fits_best(X) :- fits(objective, X), not lacks(X).
sited(S, X) :- is_source(S), in_room(X, R), mentions(S, R).

% ---- Rooms that a text connects

faces(north, south). faces(east, west). faces(northeast, southwest). faces(northwest, southeast). faces(up, down).
opposite(D, E) :- faces(D, E).
opposite(D, E) :- faces(E, D).
is_bearing(D) :- opposite(D, _).
lies(A, D, B) :- relates(text, D, B, A), is_bearing(D), not is_bearing(B).
lies(B, E, A) :- lies(A, D, B), opposite(D, E).
leads(D, B) :- lies(A, D, B), room(A).
leads(R, R) :- admissible(go(R)), is(named, R), not been_in(R).
way(A, B) :- lies(A, _, B).
way(A, B) :- linked(text, A, B), not lies(_, _, _), not is_idle_word(A), not is_idle_word(B).
is_idle_word(W) :- next(text, A, W), next(text, W, B), linked(text, A, B), linked(text, W, A), linked(text, W, B), not is(named, W).
is_ahead(R) :- way(R, _), mentions(objective, R), not been_in(R).
is_ahead(R) :- way(R, _), linked(text, R, X), mentions(objective, X), not lies(X, _, _), lies(R, _, _), not been_in(R).
is_ahead(A) :- way(A, B), is_ahead(B), not been_in(A).
leads_on(D) :- leads(D, R), is_ahead(R).

anchor(objective, Z) :- mentions(objective, Z).
anchor(latest, Z) :- just_heard(Z).
anchor(paid, Z) :- just_paid(Z).
anchor(room, Z) :- room(Z).
anchor(turn, Z) :- in_turn(Z).
anchor(waiting, Z) :- is_met(Z), not is_settled(Z).
linked_to(A, X) :- linked(X, Z), anchor(A, Z).
chained_to(A, X) :- chained(X, Z), anchor(A, Z).
matched_to(A, X) :- matches(X, Z), anchor(A, Z).
shares_with(A, X) :- shares(X, Z), anchor(A, Z).
says_to(W, A, X) :- says_between(W, X, Z), anchor(A, Z).
says_from(W, A, X) :- says_between(W, Z, X), anchor(A, Z).

% ---- Instructions. asks_for(W, V) says that a text's word W is carried out by the verb V.

told(V, X) :- is_source(S), follows(S, V, X), thing(X).
named(X) :- answers(_, X), thing(X).
asks_for(V, V) :- needs(V, held(1)), not does(V, release).
is_undone(X) :- told(W, X), asks_for(W, V), not done(V, X).
missing :- asks_for(V, _), follows(text, V, W), not is(named, W), not is(here, W).
missing :- named(X), follows(text, V, X), follows(text, V, W), not is(named, W), not is(here, W).
uncollected :- named(X), not placed(X), not held(X).
unfinished :- missing.
unfinished :- named(X), not placed(X), is_undone(X).
next(S, X) :- due(S, any, X).
due(S, X) :- due(S, any, X).
due(S, X) :- is_source(S), mentions(S, X), held(X).
due(text, X) :- mentions(news, X), offered(choose, X).
final(S, X) :- is_source(S), mentions(S, X), thing(X), not is_followed(S, X).
is_followed(S, X) :- next(S, X, Y), thing(Y).
heading(S, D) :- due(S, go, D).
comes_before(X, Y) :- next(objective, X, Y).
comes_before(X, Z) :- comes_before(X, Y), next(objective, Y, Z).
is_served(Z) :- linked(text, X, Z), is(paid, X).
is_waiting(Z) :- mentions(objective, Z), linked(text, _, Z), not is_served(Z).
is_later(Z) :- is_waiting(Y), comes_before(Y, Z), Y != Z.
in_turn(Z) :- is_waiting(Z), not is_later(Z).
asked(W, X) :- says(step, W, X).
asked_of(W, X) :- says(step, W, X).
together(X, Y) :- linked(step, X, Y).
quoted(V, X) :- follows(step, V, X).
quoted(V, X) :- follows(text, V, X), answers(_, X), does(_, go_stale), not mentions(step, _).
quoted(V, X) :- follows(objective, V, X), offered(V, X), not done(V, X), not has_step.
quoted(V, X) :- heard(objective, V), offered(V, X), held(X), mentions(objective, X), does(V, release), not has_step.
has_step :- follows(step, V, X), offered(V, X).
quoted(V, X, Y) :- follows(step, V, X), linked(step, X, Y).

% ---- Numbers

numbered(X, N) :- amount(name, X, N).
is_measured(N) :- amount(any, X, N), offered(_, X).
is_measured(N) :- amount(any, X, N), done(_, X).
stated(objective, N) :- stated(objective, any, N).
stated(text, N) :- stated(text, any, N), not is_measured(N).
stated(text, N) :- amount(any, X, N), answers(X, _), not offered(_, X), not done(_, X).
stated_count(N) :- stated(objective, N).
wanted(X, N) :- amount(any, X, N).
result(W, N) :- stated(S, W, N), is_operation(W), is_source(S).
result(W, N) :- stated(told, W, N), is_operation(W).
is_operation(sum).
is_operation(difference).
is_operation(product).
is_operation(quotient).
measure_of(X, N) :- amount(any, X, N), thing(X).
measure_of(X, N) :- amount(name, X, N), not amount(any, X, _).
bound(S, N) :- stated(S, N).
bound(asked, N) :- measure_of(Z, N), mentions(objective, Z).
above(S, X) :- measure_of(X, N), bound(S, M), N > M.
below(S, X) :- measure_of(X, N), bound(S, M), N < M.
at_least(S, X) :- measure_of(X, N), bound(S, M), N >= M.
at_most(S, X) :- measure_of(X, N), bound(S, M), N <= M.
equals(S, X) :- amount(_, X, N), bound(S, N).
works_out(W, X) :- amount(name, X, N), result(W, N).
works_out(W, X) :- amount(_, X, N), result(W, N), not amount(name, X, _).
more(X, Y) :- measure_of(X, N), measure_of(Y, M), N > M.
as_much(X, Y) :- amount(_, X, N), amount(_, Y, N), X != Y.

pool(all, X) :- measure_of(X, _), offered(_, X).
pool(all, X) :- measure_of(X, _), done(_, X).
pool(left, X) :- pool(all, X), not is_settled(X).
pool(fitting, X) :- pool(left, X), fits(objective, X).
pool(mentioned, X) :- pool(left, X), mentions(objective, X).
pool(above, X) :- pool(left, X), at_least(_, X).
pool(below, X) :- pool(left, X), at_most(_, X).
pool(before(V), X) :- pool(all, X), offered(V, X), not done(V, X).
pool(with(W), X) :- pool(left, X), described(X, W).
pool(without(W), X) :- pool(left, X), pool(with(W), _), not described(X, W).
measured(P, X, N) :- pool(P, X), measure_of(X, N).
measured(by(K), X, N) :- pool(left, X), amount(K, X, N).
is_over(P, X) :- measured(P, X, N), measured(P, _, M), N > M.
is_under(P, X) :- measured(P, X, N), measured(P, _, M), N < M.
least(P, X) :- measured(P, X, _), not is_over(P, X).
greatest(P, X) :- measured(P, X, _), not is_under(P, X).

quota(N) :- stated_count(N).
quota(1) :- not stated_count(_).
often_enough(V) :- times(V, N), quota(M), N >= M.
too_seldom(V) :- is_verb(V), not often_enough(V).
often_enough(V, X) :- done(V, X), wanted(X, M), times(V, N), N >= M.
too_seldom(V, X) :- offered(V, X), wanted(X, _), not often_enough(V, X).

% ---- What a wanted action needs in hand. aims(V, X, Y) is one that has not been done.

to_hold(X) :- aims(V, X, _), needs(V, held(1)).
to_hold(Y) :- aims(V, _, Y), needs(V, held(2)), needs(V, held(1)), is(portable, Y).
to_hold(Y) :- aims(V, X, Y), needs(V, held(2)), fixed(X), is(portable, Y).
to_hold(T) :- aims(V, _, _), needs(V, holding(W)), called(W, T), not names_tool(V).
lacks_place :- aims(V, X, _), is(held, X), needs(V, near(_)), not offered(V, X).
in_the_way(X) :- is(held, X), not to_hold(X), to_hold(Y), not is(held, Y), needs(_, fewer_held(N)), count(held, M), M >= N.
