package dev.opdef.tosa.internal.upgrade;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Retired;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.ElementsAttribute;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.upgrade.EarlierOp;
import dev.opdef.ir.upgrade.Upgrade;
import java.util.Optional;

/** Ops and attributes that had other names. MLIR refuses those, so they are no former names. */
public final class NameForms {
  private NameForms() {}

  /** An op of which only the name has changed. */
  interface Renamed extends Upgrade {
    @Override
    default void upgrade(EarlierOp op) {}
  }

  /** In LLVM 16 the name was {@code tosa.div}. */
  @Retired(name = "tosa.div", with = "'tosa.intdiv'")
  @Example(
      value =
          """
      %y = "tosa.div"(%a, %b) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>""",
      given = {"[7, -7]", "[2, 2]"},
      gives = "[3, -3]")
  public record Div() implements Renamed {}

  /** Until LLVM 20 the name was {@code tosa.int_div}. */
  @Retired(name = "tosa.int_div", with = "'tosa.intdiv'")
  @Example("%y = tosa.int_div %a, %b : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>")
  public record IntDiv() implements Renamed {}

  /** Until LLVM 20 the name was {@code tosa.reduce_prod}. */
  @Retired(name = "tosa.reduce_prod", with = "'tosa.reduce_product'")
  @Example("%y = tosa.reduce_prod %x {axis = 0 : i32} : (tensor<3xf32>) -> tensor<1xf32>")
  public record ReduceProd() implements Renamed {}

  /** Until LLVM 20 the name was {@code tosa.variable.read}. */
  @Retired(name = "tosa.variable.read", with = "'tosa.variable_read'")
  @Example(
      """
      tosa.variable @state : tensor<8xf32>
      %y = tosa.variable.read @state : tensor<8xf32>""")
  public record VariableRead() implements Renamed {}

  /** Until LLVM 20 the name was {@code tosa.variable.write}. */
  @Retired(name = "tosa.variable.write", with = "'tosa.variable_write'")
  @Example(
      """
      tosa.variable @state : tensor<8xf32>
      func.func @keep(%x: tensor<8xf32>) {
        tosa.variable.write @state, %x : tensor<8xf32>
        return
      }""")
  public record VariableWrite() implements Renamed {}

  /** Until LLVM 20 the data was called {@code value}. */
  @Retired(with = "'values'")
  @Example(
      """
      %y = "tosa.const"() {value = dense<[1, 2]> : tensor<2xi8>} : () -> tensor<2xi8>""")
  @Example("%y = tosa.const_shape {value = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>")
  public record ConstantValue(ElementsAttribute value, Optional<Attribute> values)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.diagnostics().require(values.isEmpty(), "has both 'value' and 'values'");
      op.setAttribute("values", value);
    }
  }

  /**
   * Until LLVM 17 the operator and its domain were called {@code identifier} and {@code config}.
   */
  @Retired(tolerated = {"identifier", "config"})
  @Example(
      """
      %y = "tosa.custom"(%x) {config = "acme", identifier = "blur", implementation_attrs = ""}
          : (tensor<4xf32>) -> tensor<4xf32>""")
  public record CustomNames(
      StringAttribute identifier, StringAttribute config, Optional<String> operatorName)
      implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      // Beside today's names, these are someone's extra attributes.
      boolean isExtra = operatorName.isPresent();
      op.setAttribute(isExtra ? "identifier" : "operator_name", identifier);
      op.setAttribute(isExtra ? "config" : "domain_name", config);
    }
  }

  /** Until LLVM 21 the generic form called the symbol {@code name}. */
  @Retired(tolerated = "name")
  @Example(
      """
      "tosa.variable"() {name = "state", type = f32, var_shape = dense<8> : tensor<1xindex>} : () -> ()""")
  public record VariableName(Attribute name, Optional<String> symName) implements Upgrade {
    @Override
    public void upgrade(EarlierOp op) {
      op.setAttribute(symName.isPresent() ? "name" : "sym_name", name);
    }
  }
}
