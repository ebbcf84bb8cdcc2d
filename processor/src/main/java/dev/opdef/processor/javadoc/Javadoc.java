package dev.opdef.processor.javadoc;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.MemberModel;

/** A doc comment for generated code. What comes from a user is escaped, so that it stays text. */
public final class Javadoc {
  private static final int WIDTH = 92;

  private final CodeBlock.Builder description = CodeBlock.builder();
  private final CodeBlock.Builder tags = CodeBlock.builder();

  /** Returns plain text as Javadoc that shows it, in ASCII and on one line. */
  public static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    String line = text.strip().replaceAll("\\s+", " ");
    for (int i = 0; i < line.length(); i = line.offsetByCodePoints(i, 1)) {
      int next = line.codePointAt(i);
      switch (next) {
        case '&' -> escaped.append("&amp;");
        case '<' -> escaped.append("&lt;");
        case '>' -> escaped.append("&gt;");
        default -> {
          boolean active = next == '@' || line.startsWith("\\u", i) || line.startsWith("*/", i - 1);
          escaped.append(
              active || next < ' ' || next > '~' ? "&#" + next + ";" : Character.toString(next));
        }
      }
    }
    return escaped.toString();
  }

  /** Returns plain text as Javadoc that shows it in the code font. */
  public static String code(String text) {
    return text.matches("[\\w.!#-]+")
        ? "{@code " + text + "}"
        : "<code>" + escape(text) + "</code>";
  }

  /** Returns the first paragraph of a user's doc comment, whose links would not resolve here. */
  public static String quote(String doc) {
    return escape(DocScanner.firstParagraph(doc));
  }

  /** Returns what a member's doc comment says of it, or else its name. */
  public static String describe(MemberModel member) {
    String said = quote(member.accessor().doc());
    return said.isEmpty() ? "The " + member.sort() + " " + code(member.name()) + "." : said;
  }

  /** Adds a paragraph, given as Javadoc. */
  public Javadoc paragraph(String javadoc) {
    if (!javadoc.isBlank()) {
      description.add(
          "$L\n", description.isEmpty() ? wrap(javadoc, "") : "\n" + wrap("<p>" + javadoc, ""));
    }
    return this;
  }

  /** Describes a parameter, in Javadoc. */
  public Javadoc parameter(String name, String javadoc) {
    tags.add("$L\n", wrap("@param " + name + " " + javadoc, "    "));
    return this;
  }

  /** Says that the method throws the runtime's {@code DiagnosticException}, and when. */
  public Javadoc refuses(String when) {
    tags.add("@throws $T $L\n", Ir.in("diagnostic", "DiagnosticException"), when);
    return this;
  }

  /** Points to a declaration. */
  public Javadoc see(ClassName declaration) {
    tags.add("@see $T\n", declaration);
    return this;
  }

  /** Says, in Javadoc, why not to use what is described. */
  public Javadoc deprecated(String javadoc) {
    tags.add("$L\n", wrap("@deprecated " + javadoc, "    "));
    return this;
  }

  /** Returns the comment, for JavaPoet's {@code addJavadoc}. */
  public CodeBlock build() {
    return tags.isEmpty()
        ? description.build()
        : CodeBlock.of("$L\n$L", description.build(), tags.build());
  }

  private static String wrap(String javadoc, String indent) {
    StringBuilder lines = new StringBuilder();
    int lineStart = 0;
    for (String word : javadoc.strip().split(" +", -1)) {
      if (lines.length() > lineStart && lines.length() - lineStart + word.length() >= WIDTH) {
        lineStart = lines.append('\n').length();
        lines.append(indent);
      } else if (!lines.isEmpty()) {
        lines.append(' ');
      }
      lines.append(word);
    }
    return lines.toString();
  }
}
