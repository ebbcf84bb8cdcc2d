package dev.opdef.tools.internal.ods.read;

import dev.opdef.ir.Operation;
import dev.opdef.tools.internal.ods.scope.Dialect;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.Declaration;
import dev.opdef.tools.internal.ods.source.Doc;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.JavaNames;
import dev.opdef.tools.internal.ods.source.Member;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Moves what all ops of an ODS class say alike to an interface that they extend. */
final class Families {
  /** The classes of ODS that only set a field. */
  private static final Set<String> MIXINS =
      Set.of("Op", "Arguments", "Results", "Deprecated", "CppDeprecated");

  /** An op with what is left of its declaration, and the classes that have not been dealt with. */
  private record Heir(Declaration declaration, List<String> classes) {}

  private final Draft draft;
  private final Dialect dialect;

  Families(Draft draft, Dialect dialect) {
    this.draft = draft;
    this.dialect = dialect;
  }

  /** Adds some ops to the draft, and their families. */
  void add(Map<Entry, Declaration> ops) {
    List<Heir> heirs = new ArrayList<>();
    ops.forEach(
        (entry, op) ->
            heirs.add(
                new Heir(
                    op,
                    entry.def().superclasses().stream()
                        .filter(name -> !MIXINS.contains(name))
                        .toList())));
    add(heirs, JavaClass.of(Operation.class));
  }

  private void add(List<Heir> heirs, JavaClass parent) {
    Map<String, List<Heir>> byClass = new LinkedHashMap<>();
    for (Heir heir : heirs) {
      if (heir.classes().isEmpty()) {
        Declaration op = heir.declaration();
        draft.add(
            Declaration.ofInterface(
                op.origin(), op.type(), op.doc(), op.annotations(), List.of(parent), op.members()));
      } else {
        Heir below = new Heir(heir.declaration(), heir.classes().subList(1, heir.classes().size()));
        byClass.computeIfAbsent(heir.classes().get(0), name -> new ArrayList<>()).add(below);
      }
    }
    byClass.forEach((name, members) -> addClass(name, members, parent));
  }

  private void addClass(String odsClass, List<Heir> heirs, JavaClass parent) {
    List<Declaration> ops = heirs.stream().map(Heir::declaration).toList();
    List<Use> annotations =
        ops.get(0).annotations().stream()
            .filter(use -> ops.stream().allMatch(op -> op.annotations().contains(use)))
            .toList();
    List<Member> members =
        ops.get(0).members().stream().filter(member -> leadsInAll(member, ops)).toList();
    if (ops.size() < 2 || (annotations.isEmpty() && members.isEmpty())) {
      add(heirs, parent);
      return;
    }
    String name = JavaNames.type(odsClass.substring(odsClass.indexOf('_') + 1), "Op");
    JavaClass family =
        draft.claim(dialect, name.equals("Op") ? dialect.javaName() + name : name, "Family");
    Doc doc = Doc.of("What the ops of the ODS class `" + odsClass + "` have in common");
    draft.add(
        Declaration.ofInterface(
            dialect.origin(), family, doc, annotations, List.of(parent), members));
    add(
        heirs.stream()
            .map(
                heir -> new Heir(without(heir.declaration(), annotations, members), heir.classes()))
            .toList(),
        family);
  }

  /** Inherited members come first, so a family can have one only with all before it in its role. */
  private static boolean leadsInAll(Member member, List<Declaration> ops) {
    List<Member> first = ofRole(member, ops.get(0));
    List<Member> leading = first.subList(0, first.indexOf(member) + 1);
    return ops.stream()
        .allMatch(op -> ofRole(member, op).stream().limit(leading.size()).toList().equals(leading));
  }

  private static List<Member> ofRole(Member like, Declaration op) {
    return op.members().stream().filter(member -> member.role().equals(like.role())).toList();
  }

  private static Declaration without(Declaration op, List<Use> annotations, List<Member> members) {
    return new Declaration(
        op.origin(),
        op.type(),
        op.doc(),
        op.annotations().stream().filter(use -> !annotations.contains(use)).toList(),
        op.header(),
        op.members().stream().filter(member -> !members.contains(member)).toList(),
        op.body());
  }
}
