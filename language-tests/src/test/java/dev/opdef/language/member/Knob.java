package dev.opdef.language.member;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.AttrDef;
import dev.opdef.dsl.Default;
import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.ImplementedBy;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Param;
import dev.opdef.dsl.Successor;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Unit;
import dev.opdef.dsl.constraint.Min;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.dsl.trait.Trait;
import dev.opdef.ir.Block;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.AttributeResolver;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.IntegerType;
import java.util.List;
import java.util.Optional;

/** Ops whose members change. */
@Dialect(name = "knob")
public interface Knob {
  /** Has operands and attributes of each arity. */
  @Op(name = "mix")
  interface MixOp extends Operation {
    @Operand
    Value<?> input();

    @Operand
    Optional<Value<?>> mask();

    @Operand
    List<Value<IntegerType>> others();

    @Attr
    Optional<List<Long>> stride();

    @Attr
    @Min(1)
    @Default(value = "3", stored = false)
    int depth();

    @Attr
    @Default("0.1")
    float gain();

    @Attr
    @Unit
    boolean exact();
  }

  /** Extends another op. */
  @Op(name = "remix")
  interface RemixOp extends MixOp {}

  /** Jumps. */
  @Op(name = "jump")
  @Terminator
  interface JumpOp extends Operation {
    @Successor
    Block fallback();

    @Successor
    List<Block> cases();
  }

  /** Has an attribute that has been renamed twice. */
  @Op(name = "turn")
  @Format("(`by` $angle^)? attr-dict")
  interface TurnOp extends Operation {
    @Attr(formerNames = {"degrees", "deg"})
    Optional<Long> angle();
  }

  /** Has a renamed property. */
  @Op(name = "push")
  @Format("prop-dict attr-dict")
  interface PushOp extends Operation {
    @Attr(formerNames = "power")
    long force();
  }

  /** Lets one attribute be a reference. */
  @Trait("{value} may be a name, which stands for its length")
  @ImplementedBy(LengthOfName.class)
  @interface MayBeNamed {
    String value();
  }

  /** Resolves a name to its length. */
  record LengthOfName(AttributeMember<?> value) implements AttributeResolver {
    @Override
    public boolean covers(AttributeMember<?> member) {
      return member.equals(value);
    }

    @Override
    public Attribute resolve(Operation op, SymbolRefAttribute reference, Diagnostics out) {
      return IntegerAttribute.of(IntegerType.I64, reference.root().length());
    }
  }

  /** Has an attribute that may be a reference, and two that may not. */
  @Op(name = "dial")
  @MayBeNamed("level")
  @Format("$label `to` $level `step` $step attr-dict")
  interface DialOp extends Operation {
    @Attr
    @SymbolName
    String label();

    @Attr
    long level();

    @Attr
    long step();
  }

  /** Has a renamed parameter. */
  @AttrDef(name = "range")
  @Format("`<` struct(params) `>`")
  interface RangeAttribute extends Attribute {
    @Param(formerNames = "lo")
    int low();

    @Param
    int high();
  }
}
