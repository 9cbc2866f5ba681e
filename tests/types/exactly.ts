/** Whether two types are identical. Being assignable is not enough: `any` always is. */
export type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** `typeOf(value).is<Type>(true)` compiles only if the value has exactly that type. */
export declare function typeOf<Actual>(value: Actual): { is<Expected>(same: Same<Actual, Expected>): void };
