package dev.opdef.spirv.reflect;

import dev.opdef.ir.type.Type;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * A variable that is bound through a descriptor set.
 *
 * @param name its name
 * @param set the number of the set
 * @param binding its number in the set
 * @param kind what is bound to it
 * @param count how many are bound; empty if the client chooses
 * @param type the type of one of them
 * @param layout that of a buffer
 * @param readable whether a shader may read it, or it is the input of a graph
 * @param writable whether a shader may write it, or it is the output of a graph
 * @param inputAttachmentIndex which of a subpass's input attachments it is
 */
public record Descriptor(
    String name,
    int set,
    int binding,
    DescriptorKind kind,
    OptionalLong count,
    Type type,
    Optional<BlockLayout> layout,
    boolean readable,
    boolean writable,
    OptionalInt inputAttachmentIndex) {

  Descriptor withAccess(boolean reads, boolean writes) {
    return new Descriptor(
        name, set, binding, kind, count, type, layout, reads, writes, inputAttachmentIndex);
  }
}
