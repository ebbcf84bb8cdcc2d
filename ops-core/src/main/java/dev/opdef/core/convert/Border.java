package dev.opdef.core.convert;

import dev.opdef.core.builtin.BuiltinMembers;
import dev.opdef.core.internal.CastChains;
import dev.opdef.ir.Builder;
import dev.opdef.ir.Operation;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.Operations;
import dev.opdef.ir.Region;
import dev.opdef.ir.Use;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.Type;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Converts types and values, and keeps the casts between the old types and the new ones. */
final class Border {
  private final Conversion conversion;
  private final Map<Type, Type> types = new HashMap<>();
  private final Set<Operation> casts = new LinkedHashSet<>();
  private final Map<Value<?>, Value<?>> castToNew = new HashMap<>();
  private final Set<Region> convertedRegions = new HashSet<>();

  Border(Conversion conversion) {
    this.conversion = conversion;
  }

  Type convert(Type type) {
    Type converted = types.get(type);
    if (converted == null) {
      converted =
          conversion
              .convertType(type)
              .orElseThrow(
                  () -> Diagnostics.unlocated().error("'" + type + "' has no counterpart"));
      if (converted.equals(type) && type instanceof FunctionType function) {
        converted = FunctionType.of(convertAll(function.inputs()), convertAll(function.results()));
      }
      types.put(type, converted);
    }
    return converted;
  }

  List<Type> convertAll(List<Type> old) {
    return old.stream().map(this::convert).toList();
  }

  Attribute convert(Operation op, String name, Attribute value) {
    return value instanceof TypeAttribute held
        ? TypeAttribute.of(convert(held.value()))
        : conversion.convertAttribute(op, name, value);
  }

  Value<?> convert(Value<?> value) {
    Type wanted = convert(value.type());
    if (wanted.equals(value.type())) {
      return value;
    }
    Optional<Operation> cast = value.definingOp().filter(casts::contains);
    if (cast.isPresent() && cast.get().operand(0).type().equals(wanted)) {
      return cast.get().operand(0);
    }
    Value<?> known = castToNew.get(value);
    if (known == null || known.isErased()) {
      known = cast(value, wanted, after(value));
      castToNew.put(value, known);
    }
    return known;
  }

  private static Builder after(Value<?> value) {
    return value
        .definingOp()
        .map(Builder::after)
        .orElseGet(() -> Builder.atStartOf(value.parentBlock().orElseThrow()).at(value.location()));
  }

  private Value<?> cast(Value<?> value, Type wanted, Builder place) {
    OperationState state = place.state(BuiltinMembers.unrealizedConversionCastDefinition());
    state.addOperand(value);
    state.addResultType(wanted);
    Operation cast = place.insert(state.create());
    casts.add(cast);
    return cast.result(0);
  }

  /** Makes the users of a value take another, which they see in the type that they know. */
  void replace(Value<?> old, Value<?> replacement, Builder place) {
    if (old.isUsed()) {
      boolean fits = replacement.type().equals(old.type());
      old.replaceAllUsesWith(fits ? replacement : cast(replacement, old.type(), place));
    }
  }

  /** Gives a value its new type, which its users do not notice. */
  void retype(Value<?> value) {
    Type old = value.type();
    if (convert(old).equals(old)) {
      return;
    }
    List<Use> uses = value.uses();
    value.as(Type.class).setType(convert(old));
    if (!uses.isEmpty()) {
      Value<?> asBefore = cast(value, old, after(value));
      uses.forEach(use -> use.set(asBefore));
    }
  }

  /** Throws now what {@link #retypeBlocks} would throw halfway. */
  void requireConvertible(Region region) {
    region.blocks().forEach(block -> convertAll(block.argumentTypes()));
  }

  void retypeBlocks(Region region) {
    requireConvertible(region);
    region.blocks().forEach(block -> block.arguments().forEach(this::retype));
    noteConverted(region);
  }

  void noteConverted(Region region) {
    convertedRegions.add(region);
  }

  boolean isConverted(Region region) {
    return convertedRegions.contains(region);
  }

  boolean isCast(Operation op) {
    return casts.contains(op);
  }

  /** Removes the casts that cancel, and offers the others to the conversion. */
  void close() {
    casts.removeIf(Operations::isErased);
    CastChains.reconcile(casts);
    casts.removeIf(Operations::isErased);
    for (Operation cast : casts) {
      conversion
          .cast(cast.operand(0), cast.result(0).type(), Builder.before(cast))
          .ifPresent(real -> Operations.replace(cast, List.of(real)));
    }
  }
}
