import { padded, Span, spanAt } from "./span";

/**
 * Working space for the length of a call. A kernel takes what it needs, passes that on as arguments, and puts `top`
 * back before it returns. What it takes holds rubbish, and pages that it never touches cost nothing.
 */
export class Stack {
  static top: usize;
  static end: usize;

  static take<T>(count: i32): Span<T> {
    return spanAt<T>(Stack.takeBytes((count as usize) << alignof<T>()));
  }

  static takeBytes(bytes: usize): usize {
    const start = Stack.top;
    Stack.top += padded(bytes);
    assert(Stack.top <= Stack.end, "the stack overflows");
    return start;
  }
}
