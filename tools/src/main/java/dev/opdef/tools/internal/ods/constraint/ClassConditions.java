package dev.opdef.tools.internal.ods.constraint;

import dev.opdef.dsl.constraint.Ranked;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.type.DialectType;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.IndexType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.OpaqueType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.VectorType;
import dev.opdef.tools.internal.ods.constraint.Condition.Computed;
import dev.opdef.tools.internal.ods.constraint.Condition.Exactly;
import dev.opdef.tools.internal.ods.constraint.Condition.Inner;
import dev.opdef.tools.internal.ods.constraint.Condition.Is;
import dev.opdef.tools.internal.ods.constraint.Condition.Standard;
import dev.opdef.tools.internal.ods.constraint.Condition.Step.Builtin;
import dev.opdef.tools.internal.ods.scope.BuiltinClasses;
import dev.opdef.tools.internal.ods.scope.Draft;
import dev.opdef.tools.internal.ods.scope.Entry;
import dev.opdef.tools.internal.ods.source.JavaClass;
import dev.opdef.tools.internal.ods.source.Use;
import java.util.Optional;

/** What it takes to be an instance of a C++ class. */
final class ClassConditions {
  private static final Condition RANKED = new Standard(Use.of(Ranked.class));
  private static final Condition SCALABLE =
      new Computed("Scalable", JavaClass.of(VectorType.class), "type", "type.isScalable()");
  private static final Condition FLAT =
      new Computed(
          "Flat", JavaClass.of(SymbolRefAttribute.class), "attribute", "attribute.isFlat()");

  /** A type that the records do not declare, which at least is no builtin one. */
  static final Condition OF_A_DIALECT =
      Condition.allOf(
          Condition.anyOf(Condition.is(DialectType.class), Condition.is(OpaqueType.class)),
          Condition.unknown());

  private ClassConditions() {}

  static Condition of(String cppName, Draft draft, String namespace) {
    Optional<Entry> entry = draft.value(cppName, namespace);
    if (entry.isPresent()) {
      return draft.classOf(entry.get()).<Condition>map(Is::new).orElse(Condition.unknown());
    }
    return BuiltinClasses.find(cppName)
        .map(type -> builtin(cppName.replaceFirst(".*::", ""), type))
        .orElse(draft.inventory().isTypeOfADialect(cppName) ? OF_A_DIALECT : Condition.unknown());
  }

  private static Condition builtin(String name, Class<?> type) {
    Optional<String> floatType = BuiltinClasses.floatType(name.replaceFirst("Type$", ""));
    if (floatType.isPresent() || type == IndexType.class) {
      return new Exactly(floatType.orElse("index"));
    }
    return Condition.allOf(Condition.is(type), refinement(name));
  }

  private static Condition refinement(String name) {
    return switch (name) {
      case "RankedTensorType", "MemRefType" -> RANKED;
      case "UnrankedTensorType", "UnrankedMemRefType" -> Condition.not(RANKED);
      case "ScalableVectorType" -> SCALABLE;
      case "FixedVectorType" -> Condition.not(SCALABLE);
      case "FlatSymbolRefAttr" -> FLAT;
      case "BoolAttr" -> new Inner(Builtin.TYPE, new Exactly("i1"));
      case "DenseIntElementsAttr" ->
          withElements(Condition.anyOf(Condition.is(IntegerType.class), new Exactly("index")));
      case "DenseFPElementsAttr" -> withElements(Condition.is(FloatType.class));
      // These are narrower than their Java classes.
      default ->
          name.matches("TypedAttr|Dense\\w+ArrayAttr|(Sparse|Dense(String|Resource)?)ElementsAttr")
              ? Condition.unknown()
              : Condition.always();
    };
  }

  private static Condition withElements(Condition element) {
    return new Inner(
        Builtin.TYPE,
        Condition.allOf(Condition.is(ShapedType.class), new Inner(Builtin.ELEMENT, element)));
  }
}
