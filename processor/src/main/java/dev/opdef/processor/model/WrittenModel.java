package dev.opdef.processor.model;

import dev.opdef.processor.format.FormatElement;
import java.util.List;

/**
 * What one types for hand-written syntax, as its {@code @Written} says.
 *
 * @param bareCases whether its dictionary spells an enum's case without the attribute's name
 */
public record WrittenModel(List<List<WrittenModel.Piece>> spellings, boolean bareCases) {
  /** A stretch of a spelling. */
  public sealed interface Piece {}

  /** Text in the reference's notation. */
  public record Verbatim(String text) implements Piece {}

  /** What is shown as it is in a format. */
  public record Spelled(FormatElement element) implements Piece {}

  /** A member's placeholder, without the marks of its kind. */
  public record Bare(MemberModel member) implements Piece {}

  /** Returns whether any spelling stands for a member. */
  public boolean names(MemberModel member) {
    return spellings.stream()
        .flatMap(List::stream)
        .anyMatch(
            piece ->
                piece instanceof Spelled spelled
                    ? spelled.element() instanceof FormatElement.Variable variable
                        && variable.member().equals(member)
                    : piece instanceof Bare bare && bare.member().equals(member));
  }
}
