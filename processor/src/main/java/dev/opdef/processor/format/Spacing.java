package dev.opdef.processor.format;

import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.KindModel;

/** Decides where a printer puts spaces, as MLIR does: from the format alone. */
public final class Spacing {
  private boolean wantsSpace = true;
  private boolean afterPunctuation;
  private boolean joined;

  /** Returns a literal with any space before it. */
  public String literal(String text) {
    boolean mark = text.length() == 1;
    boolean attaches = mark && (afterPunctuation ? ">)}]," : "<>(){}[],").contains(text);
    String spaced = wantsSpace && !attaches ? " " + text : text;
    joined = false;
    wantsSpace = !(mark && "<({[".contains(text));
    afterPunctuation = text.charAt(0) != '_' && !Character.isLetter(text.charAt(0));
    return spaced;
  }

  /** Notes an explicit space, or the explicit lack of one. A newline changes nothing. */
  public void whitespace(String text) {
    if (!text.equals("\n")) {
      wantsSpace = false;
      afterPunctuation = text.isEmpty();
      joined = text.isEmpty();
    }
  }

  /** Returns any space that goes before a member or a directive. */
  public String beforeValue(FormatElement value) {
    String space = wantsSpace || !afterPunctuation || (joined && bringsSpace(value)) ? " " : "";
    joined = false;
    wantsSpace = true;
    afterPunctuation = false;
    return space;
  }

  /** In MLIR the body of such an attribute starts with a space, which formats count on. */
  private static boolean bringsSpace(FormatElement value) {
    return value instanceof FormatElement.Variable variable
        && !variable.qualified()
        && variable.member() instanceof AttributeModel attribute
        && attribute.property().isEmpty()
        && attribute.kind() instanceof KindModel.OfEnum named
        && named.model().isNamed()
        && !named.model().brackets();
  }

  /** Notes a dictionary, which brings its own space. */
  public void dictionary() {
    afterPunctuation = false;
  }
}
