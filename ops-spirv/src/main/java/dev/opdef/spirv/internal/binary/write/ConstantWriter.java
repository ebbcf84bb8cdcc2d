package dev.opdef.spirv.internal.binary.write;

import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.DenseResourceAttribute;
import dev.opdef.ir.attribute.FloatAttribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.TypeAttribute;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.ShapedType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Availability;
import dev.opdef.spirv.constant.CompositeAttribute;
import dev.opdef.spirv.constant.NullAttribute;
import dev.opdef.spirv.constant.ReplicatedAttribute;
import dev.opdef.spirv.constant.UndefAttribute;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.internal.ConstantValues;
import dev.opdef.spirv.type.AnyCooperativeMatrixType;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.CompositeType;
import dev.opdef.spirv.type.SpirvType;
import java.util.HashMap;
import java.util.Map;

/** Writes each constant when it is first used. */
final class ConstantWriter {
  private static final int MAX_PARTS = Draft.MAX_OPERANDS - 2;

  private record Typed(Attribute value, Type type) {}

  private final ModuleWriter module;
  private final Map<Typed, Integer> ids = new HashMap<>();

  ConstantWriter(ModuleWriter module) {
    this.module = module;
  }

  /** Returns the id of a constant that has a type of its own, of a symbol, a string or a type. */
  int id(Attribute value) {
    if (value instanceof TypeAttribute named) {
      return module.types.id(named.value());
    }
    if (value instanceof StringAttribute text) {
      return module
          .draft()
          .addString(text.value())
          .intern(CoreOpcode.STRING, 0, Section.STRINGS, "", id -> {});
    }
    if (value instanceof SymbolRefAttribute symbol) {
      return module.symbols.id(symbol);
    }
    Type type = ConstantValues.typeOf(value).orElse(null);
    if (type == null) {
      throw module.error("has the attribute " + value + ", which is not a constant with a type");
    }
    Integer known = ids.get(new Typed(value, type));
    if (known != null) {
      return known;
    }
    ConstantValues.verify(value, type, module.diagnostics());
    return id(value, type);
  }

  /** Returns the id of a symbol, or of a constant that is known to fit a type. */
  int id(Attribute value, Type type) {
    Typed key = new Typed(value, type);
    Integer known = ids.get(key);
    int id = known != null ? known : write(value, type);
    ids.put(key, id);
    return id;
  }

  int scalarId(Type type, long bits) {
    int typeId = module.types.id(type);
    if (type instanceof IntegerType integer && integer.width() == 1) {
      return module
          .draft()
          .intern(bits == 0 ? CoreOpcode.CONSTANT_FALSE : CoreOpcode.CONSTANT_TRUE, typeId);
    }
    return module.draft().addNumber(type, bits).intern(CoreOpcode.CONSTANT, typeId);
  }

  static long bitsOf(Attribute scalar) {
    return scalar instanceof FloatAttribute real
        ? real.bits()
        : ((IntegerAttribute) scalar).bigValue().longValue();
  }

  /** Returns whether a scalar or a dense constant has no bit set. */
  static boolean isZero(Attribute value) {
    return value instanceof DenseElementsAttribute dense
        ? dense.isSplat() && dense.bitsAt(0) == 0
        : (value instanceof IntegerAttribute || value instanceof FloatAttribute)
            && bitsOf(value) == 0;
  }

  int undefinedId(Type type) {
    int typeId = module.types.id(type);
    module.needs.addConstant(type, module.focus());
    return module.draft().intern(CoreOpcode.UNDEF, typeId);
  }

  int replicatedId(Attribute value, Type type) {
    Type part = CompositeType.partTypeOf(type, 0).orElseThrow();
    if (!ConstantValues.isReplicatedFurther(value, part)) {
      return replicate(id(value, part), type);
    }
    // A tensor of any rank can be replicated straight from one element.
    boolean direct =
        type instanceof ArmTensorType
            && ConstantValues.typeOf(value).filter(SpirvType::isScalar).isPresent();
    return replicate(direct ? id(value) : replicatedId(value, part), type);
  }

  private int replicate(int part, Type type) {
    module.require(
        Availability.of(Capability.REPLICATED_COMPOSITES_EXT),
        () -> " for a constant of '" + type + "'");
    return module
        .draft()
        .add(part)
        .intern(CoreOpcode.CONSTANT_COMPOSITE_REPLICATE_EXT, module.types.id(type));
  }

  private int write(Attribute value, Type type) {
    int typeId = module.types.id(type);
    module.needs.addConstant(type, module.focus());
    if (value instanceof SymbolRefAttribute symbol) {
      return module.symbols.id(symbol);
    }
    if (value instanceof IntegerAttribute || value instanceof FloatAttribute) {
      return scalarId(type, bitsOf(value));
    }
    if (value instanceof ArrayAttribute list) {
      Draft draft = module.draft();
      for (int i = 0; i < list.elements().size(); i++) {
        draft.add(id(list.elements().get(i), CompositeType.partTypeOf(type, i).orElseThrow()));
      }
      return draft.intern(CoreOpcode.CONSTANT_COMPOSITE, typeId);
    }
    if (value instanceof CompositeAttribute composite) {
      return id(composite.parts(), type);
    }
    if (value instanceof ReplicatedAttribute replicated) {
      return replicatedId(replicated.part(), type);
    }
    if (value instanceof NullAttribute) {
      return module.draft().intern(CoreOpcode.CONSTANT_NULL, typeId);
    }
    return value instanceof UndefAttribute ? undefinedId(type) : slice(dense(value), 0, type);
  }

  private DenseElementsAttribute dense(Attribute value) {
    return value instanceof DenseResourceAttribute resource
        ? resource
            .toDense()
            .orElseThrow(
                () -> module.error("has no data for the resource '" + resource.name() + "'"))
        : (DenseElementsAttribute) value;
  }

  /** Writes as a constant of {@code type} the elements from {@code start} on. */
  private int slice(DenseElementsAttribute dense, long start, Type type) {
    if (SpirvType.isScalar(type)) {
      return scalarId(type, dense.bitsAt(start));
    }
    if (type instanceof ArmTensorType && isZero(dense)) {
      return module.draft().intern(CoreOpcode.CONSTANT_NULL, module.types.id(type));
    }
    if (type instanceof AnyCooperativeMatrixType && !dense.isSplat()) {
      throw module.error(
          "gives a cooperative matrix different elements, which a binary cannot hold");
    }
    Type part = CompositeType.partTypeOf(type, 0).orElseThrow();
    long count = CompositeType.partCountOf(type).orElse(1);
    int repeated = dense.isSplat() ? slice(dense, 0, part) : 0;
    if (count > MAX_PARTS) {
      if (repeated == 0) {
        throw module.tooLong(count);
      }
      return replicate(repeated, type);
    }
    Draft draft = module.draft();
    long step = elementCount(part);
    for (int i = 0; i < count; i++) {
      draft.add(repeated != 0 ? repeated : slice(dense, start + i * step, part));
    }
    return draft.intern(CoreOpcode.CONSTANT_COMPOSITE, module.types.id(type));
  }

  private static long elementCount(Type type) {
    if (type instanceof ArrayType array) {
      return array.partCount().orElseThrow() * elementCount(array.elementType());
    }
    return type instanceof ShapedType shaped ? shaped.shape().elementCount() : 1;
  }
}
