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
 * @param readable whether the shader may read it
 * @param writable whether the shader may write it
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
    OptionalInt inputAttachmentIndex) {}
