package dev.opdef.tosa.internal.lower;

import dev.opdef.core.convert.Conversion;
import dev.opdef.core.convert.Converter;
import dev.opdef.dsl.Lowering;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.ArrayAttribute;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.SpirvOps;
import dev.opdef.spirv.type.ArmTensorType;
import dev.opdef.spirv.type.ArrayType;
import dev.opdef.spirv.type.StructType;
import dev.opdef.standard.arith.ConstantOp;
import dev.opdef.tosa.BitwiseAndOp;
import dev.opdef.tosa.BitwiseNotOp;
import dev.opdef.tosa.BitwiseOrOp;
import dev.opdef.tosa.BitwiseXorOp;
import dev.opdef.tosa.CastOp;
import dev.opdef.tosa.ConcatOp;
import dev.opdef.tosa.ConstOp;
import dev.opdef.tosa.ConstShapeOp;
import dev.opdef.tosa.CustomOp;
import dev.opdef.tosa.Fft2DOp;
import dev.opdef.tosa.IdentityOp;
import dev.opdef.tosa.Level;
import dev.opdef.tosa.Limit;
import dev.opdef.tosa.Rfft2DOp;
import dev.opdef.tosa.TensorOp;
import dev.opdef.tosa.TosaOps;
import dev.opdef.tosa.spirv.SpirvTosaOps;
import dev.opdef.tosa.spirv.ml.SpirvExperimentalMLOps;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The ops that are more, or less, than the one instruction that a {@code @LowersTo} could name. */
public interface OpLowerings extends Conversion {
  /** Returns the number by which a device knows the custom ops of a domain, if it does. */
  Optional<Integer> opcodeOf(String domain);

  /** A constant is inline, unless it has an id. */
  @Lowering
  static Operation tensor(ConstOp op, Converter converter, Diagnostics out) {
    return constant(op, converter, out);
  }

  /** A shape is a tensor of its sizes. */
  @Lowering
  static Operation shape(ConstShapeOp op, Converter converter, Diagnostics out) {
    return constant(op, converter, out);
  }

  /** Importers of models write this constant too. */
  @Lowering
  static Operation imported(ConstantOp op, Converter converter, Diagnostics out) {
    return constant(op, converter, out);
  }

  private static Operation constant(Operation op, Converter converter, Diagnostics out) {
    SpirvOps spirv = new SpirvOps(converter.builder());
    ArmTensorType type = (ArmTensorType) converter.convert(op.result(0).type());
    Optional<Integer> id = GraphConstants.idOf(op, out);
    return id.isPresent()
        ? spirv.armGraphConstant(type, id.get())
        : spirv.constant(GraphConstants.dataOf(op, type, out));
  }

  /** An identity is its operand. */
  @Lowering
  static Value<?> identity(IdentityOp op, Converter converter) {
    return converter.convert(op.input1());
  }

  /** So is a cast between types that a graph stores alike. */
  @Lowering
  static Optional<Value<?>> sameStorage(CastOp op, Converter converter) {
    Value<?> input = converter.convert(op.input());
    return input.type().equals(converter.convert(op.output().type()))
        ? Optional.of(input)
        : Optional.empty();
  }

  /** Importers also use the bitwise ops on booleans, for which a graph has the logical ones. */
  @Lowering
  static Optional<Operation> onBooleans(TensorOp op, TosaOps tosa) {
    TensorType type = op.output().type();
    if (!type.elementType().equals(IntegerType.I1)) {
      return Optional.empty();
    } else if (op instanceof BitwiseNotOp not) {
      return Optional.of(tosa.logicalNot(type, not.input1()));
    } else if (op instanceof BitwiseAndOp and) {
      return Optional.of(tosa.logicalAnd(type, and.input1(), and.input2()));
    } else if (op instanceof BitwiseOrOp or) {
      return Optional.of(tosa.logicalOr(type, or.input1(), or.input2()));
    } else if (op instanceof BitwiseXorOp xor) {
      return Optional.of(tosa.logicalXor(type, xor.input1(), xor.input2()));
    }
    return Optional.empty();
  }

  /** More inputs than an instruction takes are joined in a chain. */
  @Lowering
  static Optional<Value<?>> chain(ConcatOp op, Converter converter, SpirvTosaOps graph) {
    int most = Limit.MAX_TENSOR_LIST_SIZE.at(Level.EIGHT_K);
    if (op.input1().size() <= most) {
      return Optional.empty();
    }
    List<Value<ArmTensorType>> link = new ArrayList<>();
    for (Value<?> input : op.input1()) {
      if (link.size() == most) {
        link = new ArrayList<>(List.of(graph.concat(op.axis(), link).output()));
      }
      link.add(tensorOf(input, converter));
    }
    ArmTensorType type = (ArmTensorType) converter.convert(op.output().type());
    return Optional.of(graph.concat(type, op.axis(), link).output());
  }

  /** The two results of a transform come as one struct. */
  @Lowering
  static List<Value<?>> complex(Fft2DOp op, Converter converter, SpirvTosaOps graph) {
    return parts(
        graph.fft2d(
            structOf(op, converter),
            tensorOf(op.inputReal(), converter),
            tensorOf(op.inputImag(), converter),
            options -> options.inverse(op.inverse()).localBound(op.localBound())),
        converter);
  }

  /** The two results of a transform come as one struct. */
  @Lowering
  static List<Value<?>> real(Rfft2DOp op, Converter converter, SpirvTosaOps graph) {
    return parts(
        graph.rfft2d(structOf(op, converter), tensorOf(op.inputReal(), converter), op.localBound()),
        converter);
  }

  /** A custom op is a call, on its name and its attributes as bytes, and then its inputs. */
  @Lowering
  default List<Value<?>> custom(CustomOp op, Converter converter, SpirvOps spirv, Diagnostics out) {
    int opcode =
        opcodeOf(op.domainName())
            .orElseThrow(
                () ->
                    out.error(
                        "has the domain '%s', which the option custom-op-domain-to-opcode does not name"
                            .formatted(op.domainName())));
    out.require(op.resultCount() > 0, "needs a result to be a call in a graph");
    List<Value<?>> parameters = new ArrayList<>();
    parameters.add(bytes(op.attribute("operator_name").orElseThrow(), spirv));
    parameters.add(bytes(op.attribute("implementation_attrs").orElseThrow(), spirv));
    parameters.addAll(converter.convert(op.inputList()));
    boolean isSingle = op.resultCount() == 1;
    Type type = isSingle ? converter.convert(op.result(0).type()) : structOf(op, converter);
    Operation call = new SpirvExperimentalMLOps(converter.builder()).call(type, opcode, parameters);
    return isSingle ? call.results() : parts(call, converter);
  }

  /** No array is empty, so an empty string is one zero. */
  private static Value<?> bytes(Attribute string, SpirvOps spirv) {
    byte[] text = ((StringAttribute) string).bytes();
    byte[] bytes = text.length == 0 ? new byte[1] : text;
    List<Attribute> parts = new ArrayList<>();
    for (byte each : bytes) {
      parts.add(IntegerAttribute.of(IntegerType.I8, each));
    }
    return spirv
        .constant(ArrayType.of(bytes.length, IntegerType.I8), ArrayAttribute.of(parts))
        .constant();
  }

  private static Value<ArmTensorType> tensorOf(Value<?> value, Converter converter) {
    return converter.convert(value).as(ArmTensorType.class);
  }

  private static StructType structOf(Operation op, Converter converter) {
    return StructType.of(
        op.results().stream().map(result -> converter.convert(result.type())).toArray(Type[]::new));
  }

  private static List<Value<?>> parts(Operation instruction, Converter converter) {
    SpirvOps spirv = new SpirvOps(converter.builder());
    Value<StructType> struct = instruction.result(0).as(StructType.class);
    return IntStream.range(0, struct.type().memberTypes().size())
        .<Value<?>>mapToObj(i -> spirv.compositeExtract(struct, i).result(0))
        .toList();
  }
}
