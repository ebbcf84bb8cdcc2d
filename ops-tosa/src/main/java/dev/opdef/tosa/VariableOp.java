package dev.opdef.tosa;

import static dev.opdef.tosa.Extension.EXT_VARIABLE;
import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;
import static dev.opdef.tosa.dsl.DataType.F16;
import static dev.opdef.tosa.dsl.DataType.F32;
import static dev.opdef.tosa.dsl.DataType.I8;
import static dev.opdef.tosa.dsl.Role.TYPE;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseElementsAttribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import dev.opdef.tosa.dsl.Column;
import dev.opdef.tosa.dsl.IndexElements;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.Graphs;
import dev.opdef.tosa.internal.Levels;
import dev.opdef.tosa.internal.ShapeValues;
import dev.opdef.tosa.internal.syntax.VariableSyntax;
import dev.opdef.tosa.internal.upgrade.AttributeForms;
import dev.opdef.tosa.internal.upgrade.NameForms;
import dev.opdef.tosa.rule.NumberRule;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Declares a tensor that keeps its value from one run of the model to the next. */
@Op(name = "variable")
@Group("Variables")
@Symbol
@Format(
    value = "$sym_name attr-dict custom<TypeOrValue>($var_shape, $type, $initial_value)",
    custom = VariableSyntax.class)
@Column(role = TYPE, of = "type")
@Formerly({NameForms.VariableName.class, AttributeForms.VariableType.class})
@Supports(type = I8, profiles = PRO_INT, extensions = EXT_VARIABLE)
@Supports(
    type = {F16, F32},
    profiles = PRO_FP,
    extensions = EXT_VARIABLE)
@Example(
    caption = "With an initial value, which gives the type.",
    value =
        """
        tosa.variable @state = dense<[1.0, 2.0]> : tensor<2xf32>
        %y = tosa.variable_read @state : tensor<2xf32>""",
    gives = "[1.0, 2.0]")
@Example(
    caption = "With a type alone, and with a type whose size the initial value does not fix.",
    value =
        """
        tosa.variable @empty : tensor<2xf32>
        tosa.variable @growing : tensor<?xf32> = dense<0.0> : tensor<1xf32>""")
public interface VariableOp extends TosaOp {
  /** The name by which reads and writes refer to it. */
  @Attr
  @SymbolName
  String symName();

  /** Its sizes, with -1 for one that is unknown. The text takes them from the tensor type. */
  @Attr
  @IndexElements
  ElementsAttribute varShape();

  /** Its element type, which the text takes from the tensor type too. */
  @Attr
  Type type();

  /** Its value before the first write, such as {@code dense<0.0> : tensor<2xf32>}. */
  @Attr
  Optional<Attribute> initialValue();

  /** Returns the type of the tensor. */
  default TensorType tensorType() {
    return VariableSyntax.tensorType(varShape(), type());
  }

  /** The tensor has a rank, and holds numbers. */
  @Verify
  default void verifyType(Diagnostics out) {
    DenseElementsAttribute sizes = (DenseElementsAttribute) varShape();
    out.require(
        sizes.size() <= ShapeValues.MAX_LENGTH
            && Arrays.stream(sizes.toLongArray()).allMatch(size -> size >= -1),
        "needs a list of sizes, or -1, in var_shape, but got %s",
        sizes);
    out.require(
        new NumberRule().test(type()),
        "needs a number type as its element type, but got %s",
        type());
  }

  /** The tensor is within the level's rank and size in bytes. */
  @Override
  default void checkLevel(Level level, Diagnostics out) {
    Levels.requireTensor("variable type", tensorType(), level, out);
  }

  /** {@code initial_value} has the variable's element type and known sizes. */
  @Override
  default void checkErrorConditions(Diagnostics out) {
    initialValue()
        .map(AttributeMember::typeOf)
        .ifPresent(
            given ->
                Graphs.requireMatch(
                    "initial value", List.of(given), "variable", List.of(tensorType()), out));
  }

  /** Does nothing: a run makes the variable, with its initial value, when it first uses it. */
  @Evaluate
  static void declare() {}
}
