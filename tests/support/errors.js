import { expect } from "vitest";

/** What `action` throws. It must throw. */
export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  return expect.unreachable("nothing was thrown");
}

/** Expects an error of exactly this type, whose message matches. */
export function expectError(action, type, message) {
  const error = thrownBy(action);
  expect(error.constructor, error.message).toBe(type);
  expect(error.message).toMatch(message);
}
