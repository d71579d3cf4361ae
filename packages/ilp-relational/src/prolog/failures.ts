/** What Prolog reports as an error, or what this part of it cannot do. */
export class Failure extends Error {}

/** The call has no finite list of answers that holds whatever its free arguments are bound to. With more bound it may. */
export class NeedsInput extends Failure {}
