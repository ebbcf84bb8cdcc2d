package dev.opdef.processor.read;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Successor;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.read.Hierarchy.Method;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the methods that declare members, with their names and their order. */
final class SlotFinder {
  static final List<Class<? extends Annotation>> ROLES =
      List.of(Operand.class, Result.class, Attr.class, Body.class, Successor.class, Param.class);

  private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

  private final Mirrors mirrors;
  private final Hierarchy hierarchy;
  private final boolean ofOp;

  SlotFinder(Mirrors mirrors, Hierarchy hierarchy, boolean ofOp) {
    this.mirrors = mirrors;
    this.hierarchy = hierarchy;
    this.ofOp = ofOp;
  }

  /** Returns a slot for each member, in order. */
  List<Slot> all() {
    List<Slot> slots = new ArrayList<>();
    Set<String> provided = providedMethods();
    for (Method method : hierarchy.methods()) {
      slotOf(method, provided, slots).ifPresent(slots::add);
    }
    hierarchy.find(Order.class).ifPresent(order -> reorder(slots, order));
    return slots;
  }

  /** Returns the slot of one method, as if there were no other. */
  Optional<Slot> alone(Method method) {
    return slotOf(method, providedMethods(), List.of());
  }

  /**
   * Returns the methods, each as its name and number of parameters, that the runtime implements.
   */
  private Set<String> providedMethods() {
    TypeElement base = mirrors.element(ofOp ? Ir.ABSTRACT_OPERATION : Ir.ABSTRACT_PARAMETERIZED);
    Set<String> provided = new HashSet<>(ofOp ? Set.of() : Set.of("printBody/1"));
    for (ExecutableElement method :
        ElementFilter.methodsIn(mirrors.elements().getAllMembers(base))) {
      provided.add(method.getSimpleName() + "/" + method.getParameters().size());
    }
    return provided;
  }

  private Optional<Slot> slotOf(Method method, Set<String> provided, List<Slot> earlier) {
    List<Applied> roles = ROLES.stream().flatMap(role -> method.find(role).stream()).toList();
    boolean isProvided =
        provided.contains(method.name() + "/" + method.element().getParameters().size());
    if (roles.isEmpty()) {
      if (method.isAbstract() && !isProvided) {
        mirrors.error(
            Mistake.UNIMPLEMENTED_METHOD,
            Place.of(method.element()),
            String.format(
                "%s() is no member of %s; annotate it with %s, or give it a default body",
                method.name(),
                hierarchy.subject().getSimpleName(),
                ofOp ? "@Operand, @Result, @Attr, @Body or @Successor" : "@Param"));
      }
      return Optional.empty();
    }
    Applied role = roles.get(0);
    Place place = method.place(role);
    String name = Slot.lastGiven(method, role, "name").orElse(Names.snake(method.name()));
    if (roles.size() > 1) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          place,
          method.name() + "() cannot be both " + role.name() + " and " + roles.get(1).name());
    }
    if (role.is(Param.class) == ofOp) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          place,
          ofOp ? "an op has no @Param; use @Attr" : "a type or attribute has only @Param members");
      return Optional.empty();
    }
    if (!method.isAbstract()
        || !method.element().getParameters().isEmpty()
        || !method.element().getTypeParameters().isEmpty()) {
      mirrors.error(
          Mistake.BAD_MEMBER, place, "a member is a method with no body and no parameters");
    } else if (isProvided) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          place,
          String.format(
              "%s() is taken by the runtime; rename the method and write %s(name = \"%s\")",
              method.name(), role.name(), name));
    }
    checkName(name, place);
    if (earlier.stream().anyMatch(slot -> slot.name().equals(name))) {
      mirrors.error(
          Mistake.DUPLICATE_MEMBER, place, "there is already a member named '" + name + "'");
      return Optional.empty();
    }
    return Optional.of(new Slot(method, role, name, place));
  }

  void checkName(String name, Place place) {
    if (!NAME.matcher(name).matches()) {
      mirrors.error(
          Mistake.BAD_NAME,
          place,
          "'" + name + "' cannot be a member's name; use letters, digits and '_'");
    }
    if (name.matches("(operand|result)SegmentSizes")) {
      mirrors.error(
          Mistake.BAD_NAME,
          place,
          "'" + name + "' is added by itself where an op has several variadic members");
    }
  }

  private void reorder(List<Slot> slots, Applied order) {
    List<String> names = slots.stream().map(Slot::name).toList();
    requireMembers(order, "value", names, mirrors);
    List<String> leading = order.strings("value");
    slots.sort(
        Comparator.comparingInt(
            slot -> leading.contains(slot.name()) ? leading.indexOf(slot.name()) : leading.size()));
  }

  static void requireMembers(Applied applied, String element, List<String> names, Mirrors mirrors) {
    for (AnnotationValue each : applied.list(element)) {
      if (!names.contains(applied.as(each, String.class))) {
        reportUnknown(applied.as(each, String.class), names, applied.place(each), mirrors);
      }
    }
  }

  static void reportUnknown(String name, List<String> names, Place place, Mirrors mirrors) {
    mirrors.error(
        Mistake.UNKNOWN_MEMBER,
        place,
        "there is no member '" + name + "'" + Reporter.advice(name, names));
  }
}
