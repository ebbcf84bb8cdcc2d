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
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Property;
import dev.opdef.dsl.Storage;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.SymbolUse;
import dev.opdef.dsl.TypeDef;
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
import dev.opdef.processor.report.Mistake;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the members of one op, type or attribute. A faulty member is kept, so nothing cascades. */
final class MemberReader {
  private final Mirrors mirrors;
  private final Hierarchy hierarchy;
  private final Readers readers;
  private final SlotFinder finder;
  private final boolean ofOp;
  private final NameAllocator constants = new NameAllocator();
  private final List<MemberModel> members = new ArrayList<>();

  MemberReader(Readers readers, Hierarchy hierarchy, boolean ofOp) {
    this.readers = readers;
    this.mirrors = readers.mirrors();
    this.hierarchy = hierarchy;
    this.ofOp = ofOp;
    finder = new SlotFinder(mirrors, hierarchy, ofOp);
    constants.newName("DEFINITION");
  }

  List<MemberModel> read() {
    List<Slot> slots = finder.all();
    List<String> names = slots.stream().map(Slot::name).toList();
    StatedConstraints stated = new StatedConstraints(readers, hierarchy, names);
    MemberDocs docs = new MemberDocs(hierarchy, names, mirrors);
    reserveClassNames(slots);
    FormerNames former = new FormerNames(mirrors, names, finder::checkName);
    for (Slot slot : slots) {
      members.add(member(slot, docs.of(slot), stated.of(slot), former));
    }
    return List.copyOf(members);
  }

  /** Reads one member of a family, as if it had no other. One with a mistake yields nothing. */
  Optional<MemberModel> readAlone(Method method) {
    // What a family's @Where says of other members is not this one's mistake.
    StatedConstraints stated = new StatedConstraints(readers, hierarchy, List.of());
    int mistakes = mirrors.reporter().count();
    return finder
        .alone(method)
        .map(
            slot ->
                member(
                    slot,
                    method.doc(),
                    stated.of(slot),
                    new FormerNames(mirrors, List.of(slot.name()), finder::checkName)))
        .filter(member -> mirrors.reporter().count() == mistakes);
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

  private MemberModel member(
      Slot slot, String doc, MemberConstraints constraints, FormerNames former) {
    Method method = slot.method();
    TypeMirror type = Mirrors.resolved(method.type().getReturnType(), method.element());
    Accessor accessor =
        new Accessor(
            method.name(),
            TypeName.get(type),
            constants.newName(Names.constant(method.name())),
            doc,
            method.annotations().stream().map(each -> ClassName.get(each.type())).toList(),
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
    Optional<String> given = Slot.lastGiven(slot.method(), slot.role(), "groupSizes");
    if (given.isPresent() && !grouped) {
      mirrors.error(
          Mistake.BAD_MEMBER,
          slot.place(),
          "groupSizes belongs on operands in groups: List<List<Value<T>>>");
    }
    given.ifPresent(name -> finder.checkName(name, slot.place()));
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
    ConstraintModel constraint =
        constraints.ofStored(
            kind,
            kinds.describe(kind),
            new KindWords(mirrors, readers.constraints().phrases()).of(kind));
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
