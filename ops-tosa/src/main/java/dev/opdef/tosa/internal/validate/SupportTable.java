package dev.opdef.tosa.internal.validate;

import dev.opdef.ir.Operation;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.definition.TypedMember;
import dev.opdef.ir.definition.ValueMember;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.Extension;
import dev.opdef.tosa.Profile;
import dev.opdef.tosa.dsl.DataType;
import dev.opdef.tosa.dsl.Role;
import dev.opdef.tosa.rule.ColumnRule;
import dev.opdef.tosa.rule.SupportRow;
import dev.opdef.tosa.rule.ZeroPointRule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The supported types of one op. It remembers its answer for each combination of types. */
final class SupportTable {
  /** One place where an element type stands. A zero point is only shown: the verifier checks it. */
  private record Cell(TypedMember member, int position, Role role, boolean zeroPoint) {}

  private final OpDefinition definition;
  private final List<SupportRow> rows;
  private final List<Cell> cells = new ArrayList<>();
  private final Map<List<@Nullable Type>, List<Requirement>> answers = new HashMap<>();

  SupportTable(OpDefinition definition) {
    this.definition = definition;
    rows = definition.rules(SupportRow.class);
    List<ZeroPointRule> zeroPoints = definition.rules(ZeroPointRule.class);
    for (ColumnRule column : definition.rules(ColumnRule.class)) {
      for (TypedMember member : column.of()) {
        cells.add(new Cell(member, column.position(), column.role(), false));
        zeroPoints.stream()
            .filter(rule -> rule.of().equals(member))
            .forEach(rule -> cells.add(new Cell(rule.is(), 0, column.role(), true)));
      }
    }
    cells.sort(
        Comparator.comparing((Cell cell) -> sort(cell.member))
            .thenComparing(cell -> cell.member.index()));
  }

  /** Messages list operands, then attributes, then results. */
  private static int sort(TypedMember member) {
    return member instanceof ValueMember value ? (value.isOperand() ? 0 : 2) : 1;
  }

  /** Returns whether the op has rows at all; one that the specification lacks has none. */
  boolean hasRows() {
    return !rows.isEmpty();
  }

  /** Returns what each row that has the types of {@code op} asks of a target. */
  List<Requirement> alternatives(Operation op) {
    return answers.computeIfAbsent(typesOf(op), this::lookUp);
  }

  private List<@Nullable Type> typesOf(Operation op) {
    List<@Nullable Type> types = new ArrayList<>(cells.size());
    for (Cell cell : cells) {
      List<Type> all = cell.member.types(op);
      types.add(
          cell.position < all.size() ? ShapedType.elementTypeOrSelf(all.get(cell.position)) : null);
    }
    return types;
  }

  private List<Requirement> lookUp(List<@Nullable Type> types) {
    Map<Role, Element> columns = new EnumMap<>(Role.class);
    for (int i = 0; i < cells.size(); i++) {
      Type type = types.get(i);
      if (type != null && !cells.get(i).zeroPoint) {
        Element element = Element.of(type).orElse(null);
        if (element == null
            || !element.equals(columns.computeIfAbsent(cells.get(i).role, role -> element))) {
          return List.of();
        }
      }
    }
    return rows.stream()
        .filter(row -> matches(row, columns))
        .map(row -> requirement(row, columns))
        .toList();
  }

  private static boolean matches(SupportRow row, Map<Role, Element> columns) {
    for (Role role : Role.values()) {
      Element element = columns.get(role);
      if (element == null
          ? !row.column(role).isEmpty()
          : !row.column(role).contains(element.listedAs())) {
        return false;
      }
    }
    return true;
  }

  private static Requirement requirement(SupportRow row, Map<Role, Element> columns) {
    Set<Extension> extensions = new TreeSet<>(row.extensions());
    for (Element element : columns.values()) {
      if (row.extensionsOfTypes() || element.blockScaled()) {
        extensions.addAll(element.extensions(columns.containsKey(Role.SCALE)));
      }
    }
    // The combinations in a deduced row that need no extension are those of f16 and f32.
    boolean bare = row.profiles().isEmpty() && extensions.isEmpty();
    return new Requirement(
        row.since(), bare ? List.of(Profile.PRO_FP) : row.profiles(), List.copyOf(extensions));
  }

  /** Says that no row has the types of {@code op}, and names the nearest combination. */
  String explainMismatch(Operation op) {
    List<@Nullable Type> types = typesOf(op);
    List<Role> roles = new ArrayList<>();
    List<String> found = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      Type type = types.get(i);
      if (type != null) {
        roles.add(cells.get(i).role);
        found.add(Element.of(type).map(Element::toString).orElse(type.toString()));
      }
    }
    List<String> nearest =
        rows.stream()
            .sorted(Comparator.comparing(SupportRow::since))
            .map(row -> nearestIn(row, roles, found))
            .filter(names -> names.size() == found.size() && !names.equals(found))
            .min(Comparator.comparing(names -> distance(names, found)))
            .orElse(null);
    return "illegal: operation operand/result data types did not align with any profile or extension, got ("
        + String.join(",", found)
        + (nearest == null
            ? "). Please"
            : "), did you mean (" + String.join(",", nearest) + ")? Otherwise, please")
        + " refer to the 'supported data types' for '"
        + definition
        + "' in the specification.";
  }

  private static List<String> nearestIn(SupportRow row, List<Role> roles, List<String> found) {
    List<String> names = new ArrayList<>();
    for (Role role : roles) {
      String present = found.get(roles.indexOf(role));
      List<String> choices =
          row.column(role).stream()
              .map(
                  type ->
                      type == DataType.BLOCK_SCALED && present.startsWith("bs")
                          ? present
                          : Element.nameOf(type))
              .toList();
      if (!choices.isEmpty()) {
        names.add(choices.contains(present) ? present : choices.get(0));
      }
    }
    return names;
  }

  private static long distance(List<String> left, List<String> right) {
    return IntStream.range(0, left.size()).filter(i -> !left.get(i).equals(right.get(i))).count();
  }
}
