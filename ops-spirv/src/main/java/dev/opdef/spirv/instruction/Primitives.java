package dev.opdef.spirv.instruction;

import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.dsl.Specification;
import dev.opdef.ir.Value;
import dev.opdef.ir.type.Type;
import dev.opdef.spirv.availability.Requires;
import dev.opdef.spirv.constraint.Int32;
import dev.opdef.spirv.constraint.SpirvInteger;
import dev.opdef.spirv.constraint.UnsignedInt32;
import dev.opdef.spirv.enums.Capability;
import dev.opdef.spirv.enums.Extension;
import dev.opdef.spirv.internal.ExtensionPages;

/** The outputs of geometry, task and mesh shaders. */
public interface Primitives {
  /**
   * Adds a vertex with the current outputs to the primitive. The outputs are undefined afterward.
   */
  @Op(name = "EmitVertex", opcode = 218)
  @Group("Geometry and meshes")
  @Requires(capabilities = Capability.GEOMETRY)
  @Example("spirv.EmitVertex")
  interface EmitVertexOp extends BareOp {}

  /** Closes the current strip, so that the next vertex starts a new one. */
  @Op(name = "EndPrimitive", opcode = 219)
  @Group("Geometry and meshes")
  @Requires(capabilities = Capability.GEOMETRY)
  @Example("spirv.EndPrimitive")
  interface EndPrimitiveOp extends BareOp {}

  /** Acts on one of a geometry shader's several output streams. */
  @Group("Geometry and meshes")
  @Requires(capabilities = Capability.GEOMETRY_STREAMS)
  interface StreamOp extends ActionOp {
    /** The number of the stream, a constant. */
    @Operand
    @SpirvInteger
    Value<Type> stream();
  }

  /** Adds a vertex with the current outputs to one stream's primitive. */
  @Op(name = "EmitStreamVertex", opcode = 220)
  @Example("spirv.EmitStreamVertex %stream : i32")
  interface EmitStreamVertexOp extends StreamOp {}

  /** Closes the current strip of one stream. */
  @Op(name = "EndStreamPrimitive", opcode = 221)
  @Example("spirv.EndStreamPrimitive %stream : i32")
  interface EndStreamPrimitiveOp extends StreamOp {}

  /** States how many vertices and primitives this mesh workgroup produces. */
  @Op(name = "EXT.SetMeshOutputs", opcode = 5295)
  @Specification(ExtensionPages.EXT_MESH_SHADER)
  @Group("Geometry and meshes")
  @Requires(capabilities = Capability.MESH_SHADING_EXT)
  @Example("spirv.EXT.SetMeshOutputs %vertices, %primitives : i32, i32")
  interface ExtSetMeshOutputsOp extends ActionOp {
    /** The number of vertices. */
    @Operand
    @UnsignedInt32
    Value<Type> vertexCount();

    /** The number of primitives. */
    @Operand
    @UnsignedInt32
    Value<Type> primitiveCount();
  }

  /** Writes four 8-bit vertex indices to a mesh's index list. */
  @Op(name = "NV.WritePackedPrimitiveIndices4x8", opcode = 5299)
  @Specification(ExtensionPages.NV_MESH_SHADER)
  @Group("Geometry and meshes")
  @Requires(capabilities = Capability.MESH_SHADING_NV, extensions = Extension.SPV_NV_MESH_SHADER)
  @Example("spirv.NV.WritePackedPrimitiveIndices4x8 %offset, %indices : i32, i32")
  interface NvWritePackedPrimitiveIndices4x8Op extends ActionOp {
    /** Where the first goes, a multiple of four. */
    @Operand
    @Int32
    Value<Type> indexOffset();

    /** The indices, the first in the lowest byte. */
    @Operand
    @Int32
    Value<Type> packedIndices();
  }
}
