package dev.opdef.processor.check;

import com.palantir.javapoet.ClassName;
import dev.opdef.processor.model.SyntaxModel;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Reporter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Checks that the generated parser reads back whatever the generated printer writes.
 *
 * <p>The parser never backtracks, so it can go wrong only where it looks at what follows: for
 * something optional, for more of a list, or for the end of a token. For each such look this
 * searches the text that can follow, past all that can be absent, for one that the look would take.
 */
public final class FormatAmbiguity {
  private FormatAmbiguity() {}

  /**
   * Reports each place in a format where text could be misread.
   *
   * @param name what the printed text starts with: the name of the op, type or attribute
   */
  public static void check(
      SyntaxModel.Formatted format,
      String name,
      boolean ofOp,
      ClassFacts classes,
      Reporter reporter) {
    int mistakes = reporter.count();
    FormatChoices.check(format, ofOp, reporter);
    if (reporter.count() > mistakes) {
      return;
    }
    Set<ClassName> asked = new HashSet<>();
    List<Piece> usual =
        Pieces.of(
            format,
            ofOp,
            type -> {
              asked.add(type);
              return WholeForm.NEVER;
            });
    problemsIn(usual, name, ofOp)
        .forEach(
            (offset, problem) ->
                format.source().report(reporter, Mistake.FORMAT_AMBIGUOUS, offset, problem));
    // Only some values of some declarations are printed whole, so the format has its uses.
    if (reporter.count() == mistakes
        && asked.stream().anyMatch(type -> classes.wholeFormOf(type) != WholeForm.NEVER)) {
      problemsIn(Pieces.of(format, ofOp, classes::wholeFormOf), name, ofOp)
          .forEach(
              (offset, problem) ->
                  format.source().warn(reporter, Mistake.FORMAT_AMBIGUOUS, offset, problem));
    }
  }

  /** Returns the first problem at each offset of a format. */
  private static Map<Integer, String> problemsIn(List<Piece> row, String name, boolean ofOp) {
    List<Piece> pieces = new ArrayList<>(row);
    // The printer itself keeps the body of a type or attribute apart from its name.
    pieces.add(
        0,
        new Piece(
            0,
            Presence.ALWAYS,
            List.of(ofOp ? Piece.Sample.of(name) : new Piece.Sample(name, List.of()))));
    MisreadingSearch search = new MisreadingSearch(pieces);
    Map<Integer, String> problems = new LinkedHashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      int offset = pieces.get(i).offset();
      problemAt(pieces.get(i), i, search)
          .ifPresent(problem -> problems.putIfAbsent(offset, problem));
    }
    return problems;
  }

  private static Optional<String> problemAt(Piece piece, int index, MisreadingSearch search) {
    for (Piece.Sample sample : piece.samples()) {
      for (Look look : sample.looks()) {
        Optional<MisreadingSearch.Misreading> found = search.find(index, sample.text(), look);
        if (found.isPresent()) {
          return Optional.of(describe(found.get().before(), found.get().after(), look));
        }
      }
    }
    return Optional.empty();
  }

  private static String describe(String before, String after, Look look) {
    String whole = (before + after).replace("\n}", "").replaceAll("\\s+", " ").strip();
    String rest = after.replaceAll("\\s+", " ").strip();
    String taken = rest.equals("}") ? "the end of the op" : "'" + rest.split(" ", 2)[0] + "'";
    return String.format(
        "this format prints what it cannot read. In\n    %s\n  the parser takes %s for %s; %s",
        whole, taken, look.takenFor(), look.fix());
  }
}
