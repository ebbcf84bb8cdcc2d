package dev.opdef.core.directive;

/** The brackets around a list. */
enum Delimiter {
  SQUARE("[", "]"),
  PAREN("(", ")"),
  BRACES("{", "}"),
  LESS_GREATER("<", ">");

  final String open;
  final String close;

  Delimiter(String open, String close) {
    this.open = open;
    this.close = close;
  }

  /** Returns the delimiter of MLIR's name, which may have its C++ qualifiers. */
  static Delimiter named(String name) {
    return switch (name.substring(name.lastIndexOf(':') + 1)) {
      case "Square" -> SQUARE;
      case "Paren" -> PAREN;
      case "Braces" -> BRACES;
      case "LessGreater" -> LESS_GREATER;
      default ->
          throw new IllegalArgumentException(
              "the delimiter '" + name + "' is none of Square, Paren, Braces and LessGreater");
    };
  }
}
