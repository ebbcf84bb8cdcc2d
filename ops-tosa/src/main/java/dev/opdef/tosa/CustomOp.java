package dev.opdef.tosa;

import static dev.opdef.tosa.Profile.PRO_FP;
import static dev.opdef.tosa.Profile.PRO_INT;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Describe;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Formerly;
import dev.opdef.dsl.Op;
import dev.opdef.tosa.dsl.Supports;
import dev.opdef.tosa.internal.upgrade.NameForms;

/** Runs an operator that TOSA does not define, and that the target knows by name. */
@Op(name = "custom")
@Formerly(NameForms.CustomNames.class)
@Supports(profiles = {PRO_INT, PRO_FP})
@Describe(member = "input_list", as = "The tensors that the operator takes.")
@Describe(member = "output_list", as = "The tensors that it gives.")
@Example(
    """
    %y = tosa.custom %x
        {domain_name = "com.example", implementation_attrs = "", operator_name = "softplus"}
        : (tensor<2x3xf32>) -> tensor<2x3xf32>""")
public interface CustomOp extends ListOp {
  /** The operator's name. */
  @Attr
  String operatorName();

  /** The name of its owner, which keeps the names of different owners apart. */
  @Attr
  String domainName();

  /** Settings, in a form that the operator chooses; {@code ""} for none. */
  @Attr
  String implementationAttrs();
}
