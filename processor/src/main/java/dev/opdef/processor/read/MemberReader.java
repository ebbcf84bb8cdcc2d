package dev.opdef.processor.read;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.opdef.dsl.AsAttribute;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.ConstantId;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dense;
import dev.opdef.dsl.Literal;
import dev.opdef.dsl.NotEncoded;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Order;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Property;
import dev.opdef.dsl.Result;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.TypeDef;
import dev.opdef.dsl.Where;
import dev.opdef.processor.model.Accessor;
import dev.opdef.processor.model.Argument;
import dev.opdef.processor.model.Arity;
import dev.opdef.processor.model.AttributeModel;
import dev.opdef.processor.model.ConstraintModel;
import dev.opdef.processor.model.DefaultModel;
import dev.opdef.processor.model.Ir;
import dev.opdef.processor.model.KindModel;
import dev.opdef.processor.model.MemberModel;
import dev.opdef.processor.model.Names;
import dev.opdef.processor.model.ParameterModel;
import dev.opdef.processor.model.RegionModel;
import dev.opdef.processor.model.SuccessorModel;
import dev.opdef.processor.model.ValueModel;
import dev.opdef.processor.read.Hierarchy.Method;
import dev.opdef.processor.read.MemberConstraints.Stated;
import dev.opdef.processor.report.Mistake;
import dev.opdef.processor.report.Place;
import dev.opdef.processor.report.Reporter;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads the members of one op, type or attribute. A faulty member is kept, so nothing cascades. */
final class MemberReader {
  static final List<Class<? extends Annotation>> ROLES =
      List.of(Operand.class, Result.class, Attr.class, Body.class, Successor.class, Param.class);

  private static final Pattern NAME = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

  /** A method that declares a member. */
  private record Slot(Method method, Applied role, String name, Place place) {}

  private final Mirrors mirrors;
  private final Hierarchy hierarchy;
  private final Readers readers;

  private final boolean ofOp;
  private final NameAllocator constants = new NameAllocator();
  private final List<MemberModel> members = new ArrayList<>();

  MemberReader(Readers readers, Hierarchy hierarchy, boolean ofOp) {
    this.readers = readers;
    this.mirrors = readers.mirrors();
    this.hierarchy = hierarchy;
    this.ofOp = ofOp;

    constants.newName("DEFINITION");
  }

  List<MemberModel> read() {
    List<Slot> slots = new ArrayList<>();
    Set<String> inherited = providedMethods();
    for (Method method : hierarchy.methods()) {
      slotOf(method, inherited, slots).ifPresent(slots::add);
    }
    List<String> names = slots.stream().map(Slot::name).toList();
    hierarchy.find(Order.class).ifPresent(order -> reorder(slots, order, names));
    Map<Applied, Integer> wheres = wheres(names);
    reserveClassNames(slots);
    FormerNames former = new FormerNames(mirrors, names, this::checkName);
    for (Slot slot : slots) {
      members.add(
          member(
              slot,
              new MemberConstraints(mirrors, slot.name(), constraints(slot, wheres)),
              former));
    }
    return List.copyOf(members);
  }

  /** Reads one member of a family, as if it had no other. One with a mistake yields nothing. */
  Optional<MemberModel> readAlone(Method method) {
    // What a family's @Where says of other members is not this one's mistake.
    Map<Applied, Integer> wheres = wheres(List.of());
    int mistakes = mirrors.reporter().count();
    return slotOf(method, providedMethods(), List.of())
        .map(
            slot ->
                member(
                    slot,
                    new MemberConstraints(mirrors, slot.name(), constraints(slot, wheres)),
                    new FormerNames(mirrors, List.of(slot.name()), this::checkName)))
        .filter(member -> mirrors.reporter().count() == mistakes);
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

  /** A default may name a class, such as an enum ABI, which a member's constant must not hide. */
  private void reserveClassNames(List<Slot> slots) {
    slots.stream()
        .map(Slot::method)
        .filter(method -> method.find(Default.class).isPresent())
        .flatMap(method -> innermostClass(method.type().getReturnType()).stream())
        .map(type -> ClassName.get(type).topLevelClassName().simpleName())
        .distinct()
        .forEach(constants::newName);
  }

  private static Optional<TypeElement> innermostClass(TypeMirror type) {
    return Mirrors.argumentOf(type, List.class)
        .or(() -> Mirrors.argumentOf(type, Set.class))
        .map(MemberReader::innermostClass)
        .orElseGet(() -> Mirrors.classOf(type));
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
    String name = lastGiven(method, role, "name").orElse(Names.snake(method.name()));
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

  /**
   * Returns the most specific text that a method's declarations give for an element of its role.
   */
  private static Optional<String> lastGiven(Method method, Applied role, String element) {
    return method.annotations().stream()
        .filter(each -> each.type().equals(role.type()))
        .map(each -> each.string(element))
        .filter(text -> !text.isEmpty())
        .reduce((earlier, later) -> later);
  }

  private void checkName(String name, Place place) {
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

  private void reorder(List<Slot> slots, Applied order, List<String> names) {
    requireMembers(order, "value", names);
    List<String> leading = order.strings("value");
    slots.sort(
        Comparator.comparingInt(
            slot -> leading.contains(slot.name()) ? leading.indexOf(slot.name()) : leading.size()));
  }

  private void requireMembers(Applied applied, String element, List<String> names) {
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

  /** Returns each {@code @Where} with the position of its interface in the hierarchy. */
  private Map<Applied, Integer> wheres(List<String> names) {
    Map<Applied, Integer> wheres = new LinkedHashMap<>();
    for (TypeElement type : hierarchy.types()) {
      for (Applied applied : TraitReader.expanded(type)) {
        if (applied.is(Where.class)) {
          requireMembers(applied, "members", names);
          wheres.put(applied, hierarchy.types().indexOf(type));
        }
      }
    }
    return wheres;
  }

  private List<Stated> constraints(Slot slot, Map<Applied, Integer> wheres) {
    List<Stated> stated = new ArrayList<>();
    for (Hierarchy.Declared declared : slot.method().declarations()) {
      for (Applied applied : declared.annotations()) {
        readers
            .constraints()
            .read(applied)
            .ifPresent(
                read ->
                    stated.add(
                        new Stated(read, declared.depth(), applied.name(), applied.place())));
      }
    }
    boolean isValue = slot.role().is(Operand.class) || slot.role().is(Result.class);
    wheres.forEach(
        (where, depth) -> {
          List<String> named = where.strings("members");
          if (named.isEmpty() ? isValue : named.contains(slot.name())) {
            stated.addAll(statedBy(where, depth));
          }
        });
    return stated;
  }

  private List<Stated> statedBy(Applied where, int depth) {
    ConstraintReader reader = readers.constraints();
    List<Stated> stated = new ArrayList<>();
    TypeElement is = where.typeElement("is");
    if (!is.getQualifiedName().contentEquals(Annotation.class.getName())) {
      Place place = where.place("is");
      stated.add(new Stated(reader.ofClass(is, place), depth, "@" + is.getSimpleName(), place));
    }
    if (!where.list("rank").isEmpty()) {
      stated.add(new Stated(reader.rank(where, "rank"), depth, "a rank", where.place()));
    }
    if (!where.list("elementType").isEmpty()) {
      stated.add(
          new Stated(
              reader.elementType(where, "elementType"), depth, "an element type", where.place()));
    }
    if (stated.isEmpty()) {
      mirrors.error(
          Mistake.BAD_CONSTRAINT,
          where.place(),
          "@Where says nothing; give is, elementType or rank");
    }
    return stated;
  }

  private MemberModel member(Slot slot, MemberConstraints constraints, FormerNames former) {
    Method method = slot.method();
    TypeMirror type = Mirrors.resolved(method.type().getReturnType(), method.element());
    Accessor accessor =
        new Accessor(
            method.name(),
            TypeName.get(type),
            constants.newName(Names.constant(method.name())),
            method.doc(),
            slot.place());
    method
        .find(AsAttribute.class)
        .filter(found -> ofOp)
        .ifPresent(
            found ->
                mirrors.error(
                    Mistake.BAD_MEMBER, found.place(), "@AsAttribute belongs on a @Param"));
    if (slot.role().is(Attr.class) || slot.role().is(Param.class)) {
      List<Applied> roles =
          method.annotations().stream()
              .filter(each -> each.type().equals(slot.role().type()))
              .toList();
      return stored(slot, former.read(slot.name(), roles), accessor, type, constraints);
    }
    for (Class<? extends Annotation> annotation :
        List.of(
            Default.class,
            dev.opdef.dsl.Unit.class,
            SymbolName.class,
            SymbolUse.class,
            Storage.class,
            Dense.class,
            Property.class,
            Literal.class,
            ConstantId.class)) {
      method
          .find(annotation)
          .ifPresent(
              found ->
                  mirrors.error(
                      Mistake.BAD_MEMBER, found.place(), found.name() + " belongs on an @Attr"));
    }
    return slot.role().is(Body.class) || slot.role().is(Successor.class)
        ? structural(slot, accessor, type, constraints)
        : value(slot, accessor, type, constraints);
  }

  private int nextIndex(String sort) {
    return (int) members.stream().filter(member -> member.sort().equals(sort)).count();
  }

  private ValueModel value(
      Slot slot, Accessor accessor, TypeMirror type, MemberConstraints constraints) {
    Optional<TypeMirror> optional = Mirrors.argumentOf(type, Optional.class);
    Optional<TypeMirror> variadic = Mirrors.argumentOf(type, List.class);
    boolean operand = slot.role().is(Operand.class);
    Optional<TypeMirror> grouped =
        variadic.filter(ignored -> operand).flatMap(group -> Mirrors.argumentOf(group, List.class));
    TypeMirror single = optional.or(() -> grouped).or(() -> variadic).orElse(type);
    Optional<TypeMirror> argument =
        Mirrors.is(single, Ir.VALUE) ? Mirrors.firstArgument(single) : Optional.empty();
    if (argument
        .filter(
            each ->
                each.getKind() == TypeKind.DECLARED || TypeName.get(single).equals(Ir.ANY_VALUE))
        .isEmpty()) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          slot.place(),
          slot.role().name() + " needs Value<T> or Value<?>, or an Optional or a List of that");
    }
    TypeElement typeClass = argument.flatMap(Mirrors::classOf).orElse(mirrors.element(Ir.TYPE));
    String sort = operand ? "operand" : "result";
    String hint = operand ? "" : slot.role().string("hint");
    if (!hint.matches("([A-Za-z_][A-Za-z0-9_$.]*)?")) {
      mirrors.error(
          Mistake.BAD_NAME,
          slot.role().place("hint"),
          "'" + hint + "' cannot be a value's name; use letters, digits and '_', and no '%'");
    }
    return new ValueModel(
        slot.name(),
        nextIndex(sort),
        accessor,
        operand,
        optional.isPresent()
            ? Arity.OPTIONAL
            : variadic.isPresent() ? Arity.VARIADIC : Arity.SINGLE,
        operand ? groupSizes(slot, grouped.isPresent()) : Optional.empty(),
        ClassName.get(typeClass),
        KindReader.hasBody(typeClass, TypeDef.class),
        constraints.ofValue(
            readers.constraints().ofClass(typeClass, slot.place()), ClassName.get(typeClass), sort),
        hint,
        slot.method().find(NotEncoded.class).isEmpty());
  }

  private Optional<String> groupSizes(Slot slot, boolean grouped) {
    Optional<String> given = lastGiven(slot.method(), slot.role(), "groupSizes");
    if (given.isPresent() && !grouped) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          slot.place(),
          "groupSizes belongs on operands in groups: List<List<Value<T>>>");
    }
    given.ifPresent(name -> checkName(name, slot.place()));
    return grouped ? Optional.of(given.orElse(slot.name() + "_segments")) : Optional.empty();
  }

  private MemberModel structural(
      Slot slot, Accessor accessor, TypeMirror type, MemberConstraints constraints) {
    boolean region = slot.role().is(Body.class);
    String sort = region ? "region" : "successor";
    ClassName wanted = region ? Ir.REGION : Ir.BLOCK;
    Optional<TypeMirror> variadic = Mirrors.argumentOf(type, List.class);
    constraints.refuseAll(sort);
    if (!Mirrors.is(variadic.orElse(type), wanted)) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          slot.place(),
          slot.role().name() + " needs " + wanted.simpleName() + ", or a List of that");
    }
    if (members.stream()
        .anyMatch(
            each ->
                each.sort().equals(sort)
                    && each.accessor().returnType() instanceof ParameterizedTypeName)) {
      mirrors.error(Mistake.BAD_MEMBER, slot.place(), "only the last " + sort + " can be variadic");
    }
    if (region
        && Math.max(slot.role().integer("minBlocks"), 0) > slot.role().integer("maxBlocks")) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          slot.place(),
          "no number of blocks is between minBlocks and maxBlocks");
    }
    int index = nextIndex(sort);
    return region
        ? new RegionModel(
            slot.name(),
            index,
            accessor,
            variadic.isPresent(),
            slot.role().integer("minBlocks"),
            slot.role().integer("maxBlocks"))
        : new SuccessorModel(
            slot.name(),
            index,
            accessor,
            variadic.isPresent(),
            slot.method().find(NotEncoded.class).isEmpty());
  }

  private MemberModel stored(
      Slot slot,
      List<String> formerNames,
      Accessor accessor,
      TypeMirror declared,
      MemberConstraints constraints) {
    Method method = slot.method();
    Optional<TypeMirror> optional = Mirrors.argumentOf(declared, Optional.class);
    TypeMirror type = optional.orElse(declared);
    KindReader kinds =
        new KindReader(
            mirrors,
            readers.enums(),
            hierarchy.subject(),
            !ofOp && method.find(AsAttribute.class).isEmpty());
    KindModel natural = kinds.read(method, type, slot.place());
    KindModel kind = ofOp ? constraints.refine(natural) : natural;
    ConstraintModel constraint = constraints.ofStored(kind, kinds.describe(kind));
    Optional<Applied> given = method.find(Default.class);
    boolean unit = kind == KindModel.Plain.UNIT;
    if (given.isPresent() && (optional.isPresent() || unit)) {
      mirrors.error(
          Mistake.BAD_DEFAULT,
          given.get().place(),
          "an Optional or @Unit member has no default; take one of the two away");
    } else if (unit && optional.isPresent()) {
      mirrors.error(Mistake.BAD_MEMBER, slot.place(), "a @Unit attribute is a plain boolean");
    }
    Optional<DefaultModel> defaultValue =
        given.map(applied -> new DefaultReader(mirrors).read(applied, type));
    Optional<AttributeModel.Property> property =
        method
            .find(Property.class)
            .map(marker -> new PropertyReader(mirrors).read(marker, kind, ofOp));
    if (!ofOp) {
      return new ParameterModel(
          slot.name(),
          formerNames,
          nextIndex("parameter"),
          accessor,
          TypeName.get(type),
          kind,
          optional.isPresent(),
          defaultValue,
          constraint,
          style(slot, kind));
    }
    return new AttributeModel(
        slot.name(),
        formerNames,
        nextIndex("attribute"),
        accessor,
        TypeName.get(type),
        kind,
        optional.isPresent(),
        defaultValue,
        constraint,
        MemberConstraints.isTyped(kind, mirrors),
        method.find(SymbolUse.class).map(this::symbolKinds),
        wire(method),
        property);
  }

  private ParameterModel.Style style(Slot slot, KindModel kind) {
    Optional<Applied> asAttribute = slot.method().find(AsAttribute.class);
    for (Class<? extends Annotation> ofOpsAlone :
        List.of(dev.opdef.dsl.Unit.class, SymbolUse.class)) {
      slot.method()
          .find(ofOpsAlone)
          .filter(found -> asAttribute.isPresent())
          .ifPresent(
              found ->
                  mirrors.error(
                      Mistake.BAD_MEMBER, found.place(), found.name() + " belongs on an @Attr"));
    }
    boolean bare = !slot.role().flag("brackets");
    if (bare && (asAttribute.isPresent() || !(kind instanceof KindModel.ListOf))) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          slot.place(),
          "only a List that is not @AsAttribute can do without brackets");
    }
    if (asAttribute.isPresent()) {
      return ParameterModel.Style.AS_ATTRIBUTE;
    }
    return bare ? ParameterModel.Style.BARE_LIST : ParameterModel.Style.PLAIN;
  }

  private List<Argument.OpRef> symbolKinds(Applied use) {
    return use.list("value").stream()
        .map(each -> readers.namespaces().opRef(use.typeElement(each), use.place(each)))
        .toList();
  }

  private AttributeModel.Wire wire(Method method) {
    if (method.find(NotEncoded.class).isPresent()) {
      return AttributeModel.Wire.NOT_ENCODED;
    }
    boolean extended = readers.namespaces().instructionSetOf(hierarchy.subject()).isPresent();
    return method.find(ConstantId.class).isPresent()
            || (extended && method.find(Literal.class).isEmpty())
        ? AttributeModel.Wire.CONSTANT_ID
        : AttributeModel.Wire.LITERAL;
  }
}
