package dev.opdef.tools.internal.ods.source;

import dev.opdef.dsl.Format;

/**
 * A part of a declaration that can be given up if the compiler refuses it.
 *
 * @param name which trait or member
 */
public record Part(Kind kind, String name) {
  /** The sorts of parts. */
  public enum Kind {
    /** The promise that the format is not ambiguous. */
    CLARITY,
    /** The promise that the format gives each operand its type. */
    OPERAND_TYPES,
    FORMAT,
    TRAIT,
    /** A member's Java type, constraints and default. */
    MEMBER,
    /** All that the declaration can do without. */
    DETAILS,
    DECLARATION
  }

  public static final Part CLARITY = new Part(Kind.CLARITY, "");
  public static final Part OPERAND_TYPES = new Part(Kind.OPERAND_TYPES, "");
  public static final Part FORMAT = new Part(Kind.FORMAT, "");
  public static final Part DETAILS = new Part(Kind.DETAILS, "");
  public static final Part DECLARATION = new Part(Kind.DECLARATION, "");

  public static Part member(String name) {
    return new Part(Kind.MEMBER, name);
  }

  /** Returns the part that an annotation on a declaration is. */
  public static Part of(Use annotation) {
    return annotation.is(Format.class) ? FORMAT : new Part(Kind.TRAIT, annotation.code());
  }
}
