package dev.opdef.cli.call;

/**
 * A declared option.
 *
 * @param name the name without dashes
 * @param label what the help calls the value
 */
record Option(String name, Kind kind, String label, String description) {
  /** What an option takes. */
  enum Kind {
    HELP,
    FLAG,
    TEXT,
    PATH,
    PATHS,
    /** A value after {@code =}, or none. */
    ATTACHED;

    boolean takesNextWord() {
      return this == TEXT || this == PATH || this == PATHS;
    }
  }

  /** Returns a name as the help spells it. */
  static String dashed(String name) {
    return (name.length() == 1 ? "-" : "--") + name;
  }
}
