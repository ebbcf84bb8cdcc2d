package dev.opdef.spirv.internal.syntax;

import dev.opdef.dsl.Written;
import dev.opdef.dsl.constraint.Constraint;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.binary.InstructionReader;
import dev.opdef.ir.binary.InstructionWriter;
import dev.opdef.ir.binary.ParameterEncoding;
import dev.opdef.ir.kind.AttributeKind;
import dev.opdef.ir.kind.AttributeKinds;
import dev.opdef.ir.kind.ParameterKind;
import dev.opdef.ir.kind.ParameterKinds;
import dev.opdef.ir.text.Parser;
import dev.opdef.ir.text.Printer;
import dev.opdef.spirv.SpirvAttributes;
import dev.opdef.spirv.enums.Scope;
import dev.opdef.spirv.enums.TensorClampMode;
import dev.opdef.spirv.internal.binary.TypeOutput;
import dev.opdef.spirv.internal.binary.TypeOutput.Wanted;
import dev.opdef.spirv.type.Specializable;
import java.util.List;

/** A plain value or {@code @name}, which in a binary is the id of a constant either way. */
public abstract class SpecializableText<J>
    implements ParameterKind<Specializable<J>>, ParameterEncoding<Specializable<J>> {
  private final ParameterKind<J> text;
  private final AttributeKind<J> constant;

  private SpecializableText(ParameterKind<J> text, AttributeKind<J> constant) {
    this.text = text;
    this.constant = constant;
  }

  /** {@code 2}. */
  @Constraint("32-bit integer or specialization constant")
  @Written("(NUMBER | @constant)")
  public static final class OfInteger extends SpecializableText<Integer> {
    public OfInteger() {
      super(ParameterKinds.INT, AttributeKinds.INT);
    }
  }

  /** {@code true}. */
  @Constraint("bool or specialization constant")
  @Written("(true | false | @constant)")
  public static final class OfBoolean extends SpecializableText<Boolean> {
    public OfBoolean() {
      super(ParameterKinds.BOOLEAN, AttributeKinds.BOOLEAN);
    }
  }

  /** {@code Subgroup}. */
  @Constraint("Scope or specialization constant")
  @Written("(SCOPE | @constant)")
  public static final class OfScope extends SpecializableText<Scope> {
    public OfScope() {
      super(SpirvAttributes.scopeKind().asParameter(), SpirvAttributes.scopeKind());
    }
  }

  /** {@code Repeat}. */
  @Constraint("TensorClampMode or specialization constant")
  @Written("(CLAMP_MODE | @constant)")
  public static final class OfClampMode extends SpecializableText<TensorClampMode> {
    public OfClampMode() {
      super(
          SpirvAttributes.tensorClampModeKind().asParameter(),
          SpirvAttributes.tensorClampModeKind());
    }
  }

  /** {@code [1, 0]}, which takes the rest of an instruction. */
  @Constraint("32-bit integers or specialization constants")
  @Written("[(NUMBER | @constant), ...]")
  public static final class OfIntegers
      implements ParameterKind<List<Specializable<Integer>>>,
          ParameterEncoding<List<Specializable<Integer>>> {
    private static final OfInteger EACH = new OfInteger();

    @Override
    public boolean startsAt(Parser parser) {
      return parser.at("[");
    }

    @Override
    public List<Specializable<Integer>> parse(Parser parser) {
      return parser.list("[", "]", () -> EACH.parse(parser));
    }

    @Override
    public void print(Printer printer, List<Specializable<Integer>> values) {
      printer.text("[").list(values, value -> EACH.print(printer, value)).text("]");
    }

    @Override
    public void encode(InstructionWriter out, List<Specializable<Integer>> values) {
      values.forEach(value -> EACH.encode(out, value));
    }

    @Override
    public List<Specializable<Integer>> decode(InstructionReader in) {
      return in.remaining(() -> EACH.decode(in));
    }
  }

  @Override
  public boolean startsAt(Parser parser) {
    return parser.atSymbol() || text.startsAt(parser);
  }

  @Override
  public Specializable<J> parse(Parser parser) {
    return parser.atSymbol()
        ? Specializable.named(parser.symbolName())
        : Specializable.of(text.parse(parser));
  }

  @Override
  public void print(Printer printer, Specializable<J> value) {
    if (value instanceof Specializable.Named<J> named) {
      printer.symbolName(named.symbol());
    } else {
      text.print(printer, value.known().orElseThrow());
    }
  }

  @Override
  public void encode(InstructionWriter out, Specializable<J> value) {
    if (value instanceof Specializable.Named<J> named) {
      Wanted wanted = this instanceof OfBoolean ? Wanted.BOOLEAN : Wanted.WORD;
      ((TypeOutput) out).constant(SymbolRefAttribute.of(named.symbol()), wanted);
    } else {
      out.constantId(constant, value.known().orElseThrow());
    }
  }

  @Override
  public Specializable<J> decode(InstructionReader in) {
    Attribute given = constant.fromConstant(in.constant());
    if (given instanceof SymbolRefAttribute symbol) {
      return Specializable.named(symbol.root());
    }
    if (!constant.holds(given)) {
      throw in.error("cannot take the constant " + given);
    }
    return Specializable.of(constant.unwrap(given));
  }
}
