package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.Body;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.SymbolName;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.trait.IsolatedFromAbove;
import dev.opdef.dsl.trait.NoRegionArguments;
import dev.opdef.dsl.trait.NoTerminator;
import dev.opdef.dsl.trait.SingleBlock;
import dev.opdef.dsl.trait.Symbol;
import dev.opdef.dsl.trait.SymbolTable;
import dev.opdef.ir.Region;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.spirv.availability.BinaryRule;
import dev.opdef.spirv.enums.AddressingModel;
import dev.opdef.spirv.enums.MemoryModel;
import dev.opdef.spirv.internal.syntax.ModuleText;
import dev.opdef.spirv.rule.ModuleConditions;
import java.util.Optional;

/**
 * One SPIR-V module: what one binary holds. Types and constants are not listed in it; they are
 * gathered from the ops when it is written.
 */
@Op(name = "module")
@Group("Module structure")
@IsolatedFromAbove
@NoRegionArguments
@NoTerminator
@SingleBlock
@SymbolTable
@Symbol
@BinaryRule(
    value = "a graph needs a spirv.ARM.GraphEntryPoint",
    brokenIf = ModuleConditions.OffersNoGraph.class,
    warns = true)
@Format(
    value =
        """
        ($sym_name^)? custom<Models>($addressing_model, $memory_model)
        (`requires` qualified($vce_triple)^)? attr-dict-with-keyword $body""",
    custom = ModuleText.class)
@Example(
    """
    spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
      spirv.func @main() "None" {
        spirv.Return
      }
      spirv.EntryPoint "Vertex" @main
    }""")
public interface SpirvModuleOp extends SpirvOp {
  /** What pointers can do. */
  @Attr
  AddressingModel addressingModel();

  /** When writes become visible. */
  @Attr
  MemoryModel memoryModel();

  /** What the module asks of a device. It cannot be written as a binary without. */
  @Attr
  Optional<VceAttribute> vceTriple();

  /** A name, which a binary does not keep. */
  @Attr
  @SymbolName
  Optional<String> symName();

  /** The variables, constants, functions, graphs and entry points. */
  @Body
  Region body();

  /** It holds only ops of this dialect, no entry point twice, and no function without a source. */
  @Verify(afterRegions = true)
  default void contentsAreComplete(Diagnostics out) {
    ModuleContents.verify(this);
  }
}
