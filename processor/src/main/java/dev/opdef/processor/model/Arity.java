package dev.opdef.processor.model;

/** How many values a member stands for. */
public enum Arity {
  SINGLE,
  OPTIONAL,
  VARIADIC
}
