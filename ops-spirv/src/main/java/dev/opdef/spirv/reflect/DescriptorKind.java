package dev.opdef.spirv.reflect;

/** What is bound to a descriptor, as Vulkan tells the kinds apart. */
public enum DescriptorKind {
  /** A sampler. */
  SAMPLER(0),
  /** An image with its sampler. */
  COMBINED_IMAGE_SAMPLER(1),
  /** An image that is read through a sampler. */
  SAMPLED_IMAGE(2),
  /** An image that is read and written directly. */
  STORAGE_IMAGE(3),
  /** A buffer of texels that is only read. */
  UNIFORM_TEXEL_BUFFER(4),
  /** A buffer of texels that is read and written. */
  STORAGE_TEXEL_BUFFER(5),
  /** A block that is only read. */
  UNIFORM_BUFFER(6),
  /** A block that is read and written. */
  STORAGE_BUFFER(7),
  /** What an earlier subpass has drawn. */
  INPUT_ATTACHMENT(10),
  /** The geometry that rays are traced against. */
  ACCELERATION_STRUCTURE(1_000_150_000),
  /** A tensor. */
  TENSOR(1_000_460_000);

  private final int vulkanNumber;

  DescriptorKind(int vulkanNumber) {
    this.vulkanNumber = vulkanNumber;
  }

  /** Returns the {@code VkDescriptorType}. */
  public int vulkanNumber() {
    return vulkanNumber;
  }
}
