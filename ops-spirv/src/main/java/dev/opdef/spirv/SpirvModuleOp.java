package dev.opdef.spirv;

import dev.opdef.dsl.Anchor;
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
 *
 * <p>A shader for Vulkan is {@code Logical GLSL450} or {@code Logical Vulkan}, and a kernel for
 * OpenCL is {@code Physical64 OpenCL}. {@code --spirv-update-vce} works out what follows {@code
 * requires}.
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
    value = "graphs and the capability GraphARM need a spirv.ARM.GraphEntryPoint",
    brokenIf = ModuleConditions.OffersNoGraph.class)
@Format(
    value =
        """
        ($sym_name^)? custom<Models>($addressing_model, $memory_model)
        (`requires` qualified($vce_triple)^)? attr-dict-with-keyword $body""",
    custom = ModuleText.class)
@Anchor("LogicalLayout")
@Example(
    caption = "The least module that can be written as a binary.",
    value =
        """
        spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
          spirv.func @main() "None" {
            spirv.Return
          }
          spirv.EntryPoint "Vertex" @main
        }""")
@Example(
    caption = "With a name, an extension and an attribute.",
    value =
        """
        spirv.module @blur Logical Vulkan
            requires #spirv.vce<v1.3, [Shader, VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]>
            attributes {demo.origin = "blur.comp"} {
          spirv.func @main() "None" {
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main
          spirv.ExecutionMode @main "LocalSize", 8, 8, 1
        }""")
@Example(
    caption = "Before its requirements are worked out.",
    value =
        """
        spirv.module Physical64 OpenCL {
        }""")
public interface SpirvModuleOp extends SpirvOp {
  /** What pointers can do: under {@code Logical}, they have no address. */
  @Attr
  AddressingModel addressingModel();

  /** The rules by which one invocation's writes become visible to others. */
  @Attr
  MemoryModel memoryModel();

  /**
   * The version, capabilities and extensions that it asks of a device. It cannot be written as a
   * binary without.
   */
  @Attr
  Optional<VceAttribute> vceTriple();

  /** A name, which a binary does not keep. */
  @Attr
  @SymbolName
  Optional<String> symName();

  /** The variables, constants, functions, graphs and entry points. */
  @Body
  Region body();

  /**
   * The ops in it, and directly in its functions, are all of the {@code spirv} dialect.
   *
   * <p>No two entry points have both the same execution model and the same name.
   *
   * <p>A function without a body has {@code linkage_attributes} of the type {@code Import}.
   */
  @Verify(afterRegions = true)
  default void contentsAreComplete(Diagnostics out) {
    ModuleContents.verify(this);
  }
}
