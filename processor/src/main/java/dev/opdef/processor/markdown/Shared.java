package dev.opdef.processor.markdown;

import dev.opdef.ir.internal.reference.Part;
import dev.opdef.ir.internal.reference.Span;
import dev.opdef.processor.model.OpModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** A rule or an earlier form, which has one entry for all the ops that have it. */
record Shared<T>(T thing, List<OpModel> ops) {
  /** Returns each thing that some ops have, in the order of their Java names. */
  static <T> List<Shared<T>> among(
      List<OpModel> ops, Function<OpModel, List<T>> things, Function<T, String> javaName) {
    Map<String, Shared<T>> byName = new TreeMap<>();
    for (OpModel op : ops) {
      for (T thing : things.apply(op)) {
        byName
            .computeIfAbsent(javaName.apply(thing), key -> new Shared<>(thing, new ArrayList<>()))
            .ops()
            .add(op);
      }
    }
    return List.copyOf(byName.values());
  }

  /** Returns the item of a list that leads from an op to such an entry. */
  static List<Part> item(String name, String javaName, String doc) {
    List<Span> line = new ArrayList<>(List.of(new Span.Mention(javaName, new Span.Code(name))));
    List<Span> summary = Prose.summary(doc);
    line.add(new Span.Words(summary.isEmpty() ? "" : ": "));
    line.addAll(summary);
    return List.of(new Part.Paragraph(line));
  }

  static Span mention(OpModel op) {
    return new Span.Mention(op.declaration().type().canonicalName(), new Span.Code(op.name()));
  }

  /** Returns links to the ops. */
  List<Span> mentions() {
    return Span.joined(", ", ops.stream().map(Shared::mention).toList());
  }
}
