package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.internal.syntax.ModuleText;
import java.util.Optional;

/** An instruction of an extended set that stands outside functions, as debug information does. */
@Op(name = "GlobalExtInst")
@BytecodeLayout({})
@InModule
@Symbol
@Format(
    value =
        """
        $sym_name `=` $set $number `(` custom<Constants>($arguments) `)`
        (`forward` $forward_references^)? attr-dict (`:` $type^)?""",
    custom = ModuleText.class)
@Anchor("OpExtInst")
@Example("spirv.GlobalExtInst @source = \"NonSemantic.Shader.DebugInfo.100\" 35(\"blur.comp\")")
@Example(
    caption = "With `forward` it may name what comes after it.",
    value =
        """
        spirv.GlobalExtInst @first = "NonSemantic.Notes" 1(@second) forward
        spirv.GlobalExtInst @second = "NonSemantic.Notes" 2(@first)""")
public interface GlobalExtInstOp extends AnyExtInstOp {
  /** The name by which other instructions refer to it. */
  @Attr
  @SymbolName
  String symName();

  /** The type of its result, unless that is void. */
  @Attr
  Optional<Type> type();
}
