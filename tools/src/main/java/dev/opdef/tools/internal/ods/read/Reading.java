package dev.opdef.tools.internal.ods.read;

import dev.opdef.tools.internal.ods.constraint.Constraints;
import dev.opdef.tools.internal.ods.records.Def;
import dev.opdef.tools.internal.ods.scope.Concessions;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.Note;
import dev.opdef.tools.internal.ods.source.Part;
import java.util.List;
import java.util.Optional;

/**
 * The reading of one declaration: where it goes, and what it has lost so far.
 *
 * @param notes takes what could not be carried over
 */
record Reading(
    Draft draft, Dialect dialect, Constraints constraints, Entry entry, List<Note> notes) {
  Def def() {
    return entry.def();
  }

  void note(Note.Kind kind, String text) {
    notes.add(new Note(kind, text));
  }

  void noteUnchecked(Def constraint) {
    String words =
        constraint.string("summary").isEmpty() ? constraint.name() : constraint.string("summary");
    note(Note.Kind.PREDICATE, "Part of the constraint \"" + words + "\", which so accepts more.");
  }

  /**
   * Returns why a part must be left out, if the compiler has refused it or all that is inessential.
   */
  Optional<String> refusal(Part part) {
    Concessions concessions = draft.concessions();
    return concessions
        .reason(entry.name(), part)
        .or(() -> concessions.reason(entry.name(), Part.DETAILS));
  }
}
