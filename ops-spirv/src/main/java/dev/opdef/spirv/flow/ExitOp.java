package dev.opdef.spirv.flow;

import dev.opdef.core.FunctionLikeOp;
import dev.opdef.dsl.Attr;
import dev.opdef.dsl.BytecodeLayout;
import dev.opdef.dsl.Evaluate;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Format;
import dev.opdef.dsl.Obsolete;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.dsl.UndefinedIf;
import dev.opdef.dsl.Verify;
import dev.opdef.dsl.constraint.IntegerOf;
import dev.opdef.dsl.trait.Pure;
import dev.opdef.dsl.trait.Returns;
import dev.opdef.dsl.trait.Terminator;
import dev.opdef.ir.Value;
import dev.opdef.ir.Values;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Flow;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.IntegerType;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.TakesVariablePointer;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.internal.ExtensionPages;
import dev.opdef.spirv.type.AnySpirvType;
import java.util.List;
import java.util.Optional;

/** Ends a block that has no successor. */
@Terminator
@Format("attr-dict")
public interface ExitOp extends FlowOp {
  /** Goes back to the caller. */
  @Pure
  @Returns
  interface ReturningOp extends ExitOp {
    /**
     * What is returned matches the function around it: nothing if that has no result, and otherwise
     * one value of the result's type.
     */
    @Verify
    default void matchesFunction(Diagnostics out) {
      List<Type> declared = enclosing(FunctionLikeOp.class).orElseThrow().functionType().results();
      List<Type> given = Values.typesOf(operands());
      out.require(
          given.equals(declared), "returns %s, but the function returns %s", given, declared);
    }

    /** A selection or a loop that returns is never dead. */
    @Override
    default boolean isPinned() {
      return true;
    }
  }

  /** Returns from a function that has no result. */
  @Op(name = "Return", opcode = 253)
  @Example("spirv.func @nothing() \"None\" {\n  spirv.Return\n}")
  @Example(
      value =
          """
      spirv.func @nothing() "None" {
        spirv.Return
      }
      spirv.func @caller(%x: i32) -> i32 "None" {
        spirv.FunctionCall @nothing() : () -> ()
        spirv.ReturnValue %x : i32
      }""",
      given = "3",
      gives = "3")
  interface ReturnOp extends ReturningOp {
    @Evaluate
    static Flow leave() {
      return Flow.leaveFunction(List.of());
    }
  }

  /** Returns a value from a function. */
  @Op(name = "ReturnValue", opcode = 254)
  @TakesVariablePointer
  @Format("$value attr-dict `:` type($value)")
  @Example(
      value = "spirv.func @same(%x: f32) -> f32 \"None\" {\n  spirv.ReturnValue %x : f32\n}",
      given = "1.5",
      gives = "1.5")
  interface ReturnValueOp extends ReturningOp {
    /** What the caller gets. */
    @Operand
    @AnySpirvType
    Value<Type> value();

    @Evaluate
    static Flow leave(Datum value) {
      return Flow.leaveFunction(List.of(value));
    }
  }

  /** Promises that the block never runs. */
  @Op(name = "Unreachable", opcode = 255)
  @UndefinedIf("it runs")
  @Example(value = "spirv.func @never() \"None\" {\n  spirv.Unreachable\n}", gives = "undefined")
  interface UnreachableOp extends ExitOp {
    @Evaluate
    static Flow fail() {
      throw Undefined.because("it was reached");
    }
  }

  /** Discards the fragment, and ends its invocation. */
  @Op(name = "Kill", opcode = 252)
  @Requires(capabilities = Capability.SHADER)
  @Obsolete("Use `spirv.TerminateInvocation` or `spirv.DemoteToHelperInvocation`.")
  @Example("spirv.func @discard() \"None\" {\n  spirv.Kill\n}")
  interface KillOp extends ExitOp {}

  /**
   * Ends a fragment's invocation for certain, where {@code spirv.Kill} may leave it as a helper.
   */
  @Op(name = "TerminateInvocation", opcode = 4416)
  @Requires(
      capabilities = Capability.SHADER,
      extensions = Extension.SPV_KHR_TERMINATE_INVOCATION,
      since = Version.V1_6)
  @Example("spirv.func @discard() \"None\" {\n  spirv.TerminateInvocation\n}")
  interface TerminateInvocationOp extends ExitOp {}

  /** Ends an any-hit shader, and lets the ray go on as if it had missed. */
  @Op(name = "KHR.IgnoreIntersection", opcode = 4448)
  @Specification(ExtensionPages.KHR_RAY_TRACING)
  @Requires(capabilities = Capability.RAY_TRACING_KHR, extensions = Extension.SPV_KHR_RAY_TRACING)
  @Example("spirv.func @transparent() \"None\" {\n  spirv.KHR.IgnoreIntersection\n}")
  interface IgnoreIntersectionOp extends ExitOp {}

  /** Ends an any-hit shader, and takes its hit as the closest. */
  @Op(name = "KHR.TerminateRay", opcode = 4449)
  @Specification(ExtensionPages.KHR_RAY_TRACING)
  @Requires(capabilities = Capability.RAY_TRACING_KHR, extensions = Extension.SPV_KHR_RAY_TRACING)
  @Example("spirv.func @shadowed() \"None\" {\n  spirv.KHR.TerminateRay\n}")
  interface TerminateRayOp extends ExitOp {}

  /** Stops the invocation, and in time the device, with a message for the client. */
  @Op(name = "KHR.Abort", opcode = 5121)
  @Specification(ExtensionPages.KHR_ABORT)
  @BytecodeLayout({})
  @Requires(capabilities = Capability.ABORT_KHR)
  @Format("$message attr-dict `:` type($message) `as` $message_type")
  @Example(
      """
      spirv.func @fail(%code: i32) "None" {
        spirv.KHR.Abort %code : i32 as i32
      }""")
  interface AbortOp extends ExitOp {
    /** How the message is laid out for the client. */
    @Attr
    Type messageType();

    /** What the client is told. */
    @Operand
    @AnySpirvType
    Value<Type> message();
  }

  /** Ends a task shader, and starts a grid of mesh workgroups. */
  @Op(name = "EXT.EmitMeshTasks", opcode = 5294)
  @Specification(ExtensionPages.EXT_MESH_SHADER)
  @Requires(capabilities = Capability.MESH_SHADING_EXT, extensions = Extension.SPV_EXT_MESH_SHADER)
  @Format("operands attr-dict `:` type(operands)")
  @Example(
      """
      spirv.func @launch(%n: i32) "None" {
        spirv.EXT.EmitMeshTasks %n, %n, %n : i32, i32, i32
      }""")
  interface EmitMeshTasksOp extends ExitOp {
    /** The number of mesh workgroups along x. */
    @Operand
    @IntegerOf(32)
    Value<IntegerType> groupCountX();

    /** Their number along y. */
    @Operand
    @IntegerOf(32)
    Value<IntegerType> groupCountY();

    /** Their number along z. */
    @Operand
    @IntegerOf(32)
    Value<IntegerType> groupCountZ();

    /** The address of what the mesh shaders are given. */
    @Operand
    @AnySpirvType
    Optional<Value<Type>> payload();
  }
}
