import { evaluate } from "./arithmetic.js";
import { isNumeric, order, resolve, type Value, variablesIn } from "./values.js";

type Test = (one: Value, other: Value) => boolean;

const gap = (one: Value, other: Value): number => evaluate(one).value - evaluate(other).value;
const isA =
  (test: (value: Value) => boolean): Test =>
  (one) =>
    test(resolve(one));

/** Tests that are errors, or wait, until their arguments are ground. */
export const GROUND_TESTS: Record<string, Test> = {
  "</2": (one, other) => gap(one, other) < 0,
  ">/2": (one, other) => gap(one, other) > 0,
  "=</2": (one, other) => gap(one, other) <= 0,
  "<=/2": (one, other) => gap(one, other) <= 0,
  ">=/2": (one, other) => gap(one, other) >= 0,
  "=:=/2": (one, other) => gap(one, other) === 0,
  "=\\=/2": (one, other) => gap(one, other) !== 0,
  "!=/2": (one, other) => order(one, other) !== 0,
  "dif/2": (one, other) => order(one, other) !== 0,
};

/** Tests of terms as they are at that moment. */
export const TERM_TESTS: Record<string, Test> = {
  "==/2": (one, other) => order(one, other) === 0,
  "\\==/2": (one, other) => order(one, other) !== 0,
  "@</2": (one, other) => order(one, other) < 0,
  "@>/2": (one, other) => order(one, other) > 0,
  "@=</2": (one, other) => order(one, other) <= 0,
  "@>=/2": (one, other) => order(one, other) >= 0,
  "var/1": isA(({ kind }) => kind === "variable"),
  "nonvar/1": isA(({ kind }) => kind !== "variable"),
  "atom/1": isA((value) => value.kind === "symbol" && value.name !== "[]"),
  "string/1": isA(({ kind }) => kind === "string"),
  "number/1": isA((value) => isNumeric(value) || value.kind === "long"),
  "integer/1": isA(({ kind }) => kind === "integer" || kind === "long"),
  "float/1": isA(({ kind }) => kind === "float"),
  "atomic/1": isA(({ kind }) => kind !== "variable" && kind !== "function"),
  "compound/1": isA(({ kind }) => kind === "function"),
  "ground/1": (one) => variablesIn(one).length === 0,
};

/** What a program may use without defining it. */
export const LIBRARY = `
X \\= Y :- \\+ X = Y.
not(G) :- \\+ G.
once(G) :- (G -> true).
forall(C, A) :- \\+ (C, \\+ A).
member(X, [X|_]).
member(X, [_|T]) :- member(X, T).
memberchk(X, L) :- once(member(X, L)).
append([], L, L).
append([H|T], L, [H|R]) :- append(T, L, R).
length([], 0).
length([_|T], N) :- length(T, M), N is M + 1.
sum_list([], 0).
sum_list([H|T], S) :- sum_list(T, R), S is H + R.
succ(X, Y) :- Y is X + 1, X is Y - 1, X >= 0.
aggregate_all(K, G, R) :- (K = count -> findall(1, G, L) ; K = sum(X) -> findall(X, G, L) ; aggregate_all(K)), sum_list(L, R).
`;

/** Other predicates of Prolog and its libraries. One that the file leaves undefined would silently be false here. */
export const UNSUPPORTED =
  /^(\W+|(nb_|b_|atom_|atomic_|string_|number_|sub_|char_|term_|read|write|print|assert|retract|aggregate|random|nth[01])\w*|\w+list|(max|min)_member|arg|bagof|call|catch|clause|copy_term|delete|exclude|flatten|foldl|format|functor|include|intersection|last|list_to_set|msort|name|nl|permutation|plus|reverse|select|setof|sort|subtract|throw|union)$/;
