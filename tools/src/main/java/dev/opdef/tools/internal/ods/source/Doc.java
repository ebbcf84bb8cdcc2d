package dev.opdef.tools.internal.ods.source;

import dev.opdef.tools.internal.ods.records.Def;
import java.util.List;

/**
 * What a declaration's Javadoc says, in ODS's Markdown.
 *
 * @param description what follows the summary
 */
public record Doc(String summary, String description, List<Note> notes) {
  public static Doc of(String summary) {
    return new Doc(summary, "", List.of());
  }

  /** Takes the words of a record. {@code fallback} is the summary of one that has none. */
  public static Doc of(Def def, String fallback, List<Note> notes) {
    String summary = def.string("summary");
    return new Doc(
        summary.chars().anyMatch(Character::isLetterOrDigit) ? summary : fallback,
        def.rawString("description"),
        notes.stream().distinct().toList());
  }
}
