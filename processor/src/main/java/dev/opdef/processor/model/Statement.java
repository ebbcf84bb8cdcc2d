package dev.opdef.processor.model;

import com.palantir.javapoet.ClassName;
import java.util.List;

/**
 * Rules as a declaration states them for the reference.
 *
 * @param section the title of the list in which they stand
 * @param isJavadoc whether the text is a doc comment; if not, backticks mark its code
 * @param covered the traits that say nothing more
 */
public record Statement(String section, String text, boolean isJavadoc, List<ClassName> covered) {
  /** The section of what an op computes. */
  public static final String MEANING = "Meaning";

  /** The section of what the verifier checks. */
  public static final String RULES = "Rules";

  /** The section of the facts that no op can break. */
  public static final String PROPERTIES = "Properties";

  /** The section of the conditions under which a valid op has no result. */
  public static final String UNDEFINED = "Undefined if";
}
