package dev.opdef.spirv.internal.binary;

import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.TypeEncoding;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.type.FloatType;
import dev.opdef.ir.type.FunctionType;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.NoneType;
import dev.opdef.ir.type.Type;
import dev.opdef.ir.type.VectorType;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.CoreOpcode;
import dev.opdef.spirv.enums.FPEncoding;
import dev.opdef.spirv.type.SpirvType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** How a binary declares the builtin types, which have no declaration to say it. */
public enum BuiltinEncoding implements TypeEncoding<Type> {
  VOID(CoreOpcode.TYPE_VOID) {
    @Override
    public void encode(InstructionWriter out, Type type) {}

    @Override
    public Type decode(InstructionReader in) {
      return NoneType.NONE;
    }
  },

  BOOL(CoreOpcode.TYPE_BOOL) {
    @Override
    public void encode(InstructionWriter out, Type type) {}

    @Override
    public Type decode(InstructionReader in) {
      return IntegerType.I1;
    }
  },

  INT(CoreOpcode.TYPE_INT) {
    @Override
    public void encode(InstructionWriter out, Type type) {
      IntegerType integer = (IntegerType) type;
      out.word(integer.width());
      out.word(integer.isSigned() ? 1 : 0);
    }

    @Override
    public Type decode(InstructionReader in) {
      int width = in.word();
      int signedness = in.word();
      if (width < 8 || width > 64 || Integer.bitCount(width) != 1 || (signedness & ~1) != 0) {
        throw in.error(
            "there is no integer type of width " + width + " and signedness " + signedness);
      }
      return signedness == 0 ? IntegerType.signless(width) : IntegerType.signed(width);
    }
  },

  FLOAT(CoreOpcode.TYPE_FLOAT) {
    @Override
    public void encode(InstructionWriter out, Type type) {
      FloatType real = (FloatType) type;
      out.word(real.width());
      FloatEncoding.of(real)
          .ifPresent(each -> out.literal(SpirvAttributes.fpEncodingKind(), each.encoding()));
    }

    @Override
    public Type decode(InstructionReader in) {
      int width = in.word();
      Stream<FloatType> candidates = Stream.of(FloatType.F16, FloatType.F32, FloatType.F64);
      if (in.hasMore()) {
        FPEncoding encoding = in.literal(SpirvAttributes.fpEncodingKind());
        candidates =
            FloatEncoding.ALL.stream()
                .filter(each -> each.encoding() == encoding)
                .map(FloatEncoding::type);
      }
      return candidates
          .filter(type -> type.width() == width)
          .findFirst()
          .orElseThrow(() -> in.error("no float type has this encoding and the width " + width));
    }
  },

  VECTOR(CoreOpcode.TYPE_VECTOR) {
    @Override
    public void encode(InstructionWriter out, Type type) {
      VectorType vector = (VectorType) type;
      out.type(vector.elementType());
      out.word((int) vector.dim(0));
    }

    @Override
    public Type decode(InstructionReader in) {
      Type element = in.type();
      int count = in.word();
      if (!SpirvType.isScalar(element) || count < 2) {
        throw in.error("there is no vector of " + count + " times '" + element + "'");
      }
      return VectorType.of(element, count);
    }
  },

  FUNCTION(CoreOpcode.TYPE_FUNCTION) {
    @Override
    public void encode(InstructionWriter out, Type type) {
      FunctionType function = (FunctionType) type;
      out.type(function.results().isEmpty() ? NoneType.NONE : function.results().get(0));
      function.inputs().forEach(out::type);
    }

    @Override
    public Type decode(InstructionReader in) {
      Type result = in.type();
      return FunctionType.of(dataTypes(in), result == NoneType.NONE ? List.of() : List.of(result));
    }
  },

  GRAPH(CoreOpcode.TYPE_GRAPH_ARM) {
    @Override
    public void encode(InstructionWriter out, Type type) {
      FunctionType graph = (FunctionType) type;
      out.word(graph.inputs().size());
      graph.inputs().forEach(out::type);
      graph.results().forEach(out::type);
    }

    @Override
    public Type decode(InstructionReader in) {
      int inputs = in.word();
      List<Type> all = dataTypes(in);
      if (inputs < 0 || inputs > all.size()) {
        throw in.error(
            "has " + all.size() + " types for " + Integer.toUnsignedString(inputs) + " inputs");
      }
      return FunctionType.of(all.subList(0, inputs), all.subList(inputs, all.size()));
    }
  };

  private final CoreOpcode opcode;

  BuiltinEncoding(CoreOpcode opcode) {
    this.opcode = opcode;
  }

  /** Returns the encoding that has an opcode. */
  public static Optional<BuiltinEncoding> ofOpcode(int number) {
    return Arrays.stream(values()).filter(each -> each.opcode() == number).findFirst();
  }

  /** Returns the encoding of a builtin scalar or vector that SPIR-V has. */
  public static BuiltinEncoding ofData(Type type) {
    if (type instanceof IntegerType integer) {
      return integer.width() == 1 ? BOOL : INT;
    }
    return type instanceof VectorType ? VECTOR : FLOAT;
  }

  /** Returns the number of the instruction. */
  public int opcode() {
    return opcode.number();
  }

  /** Returns a type that has been read, if values can have it. */
  public static Type requireData(Type type, Function<String, DiagnosticException> error) {
    if (!SpirvType.accepts(type)) {
      throw error.apply("no value can have the type '" + type + "'");
    }
    return type;
  }

  private static List<Type> dataTypes(InstructionReader in) {
    return in.remaining(() -> requireData(in.type(), in::error));
  }
}
