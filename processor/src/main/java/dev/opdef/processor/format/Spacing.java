package dev.opdef.processor.format;

/** Decides where a printer puts spaces, as MLIR does: from the format alone. */
public final class Spacing {
  private boolean wantsSpace = true;
  private boolean afterPunctuation;

  /** Returns a literal with any space before it. */
  public String literal(String text) {
    boolean mark = text.length() == 1;
    boolean attaches = mark && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    String spaced = wantsSpace && !attaches ? " " + text : text;
    wantsSpace = !(mark && "<({[".contains(text));
    afterPunctuation = text.charAt(0) != '_' && !Character.isLetter(text.charAt(0));
    return spaced;
  }

  /** Notes an explicit space, or the explicit lack of one. A newline changes nothing. */
  public void whitespace(String text) {
    if (!text.equals("\n")) {
      wantsSpace = false;
      afterPunctuation = text.isEmpty();
    }
  }

  /** Returns any space that goes before a member or a directive. */
  public String beforeValue() {
    String space = wantsSpace || !afterPunctuation ? " " : "";
    wantsSpace = true;
    afterPunctuation = false;
    return space;
  }

  /** Notes a dictionary, which brings its own space. */
  public void dictionary() {
    afterPunctuation = false;
  }
}
