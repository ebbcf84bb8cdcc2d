package dev.opdef.examples;

import static com.google.common.truth.Truth.assertThat;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK10.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkMapMemory;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkQueueWaitIdle;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.reflect.Descriptor;
import dev.opdef.spirv.reflect.EntryPoint;
import dev.opdef.spirv.reflect.Reflection;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkAllocationCallbacks;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Runs a compute shader on Mesa's lavapipe, with the binding that reflection reports. */
final class Vulkan implements AutoCloseable {
  private final MemoryStack stack = MemoryStack.stackPush();
  private final LongBuffer handle = stack.mallocLong(1);
  private final PointerBuffer pointer = stack.mallocPointer(1);
  private final Deque<Runnable> cleanUps = new ArrayDeque<>();
  private final VkDevice device = device(lavapipe(instance()));

  private Vulkan() {}

  /** Returns what some workgroups make of the module's one buffer. */
  static float[] compute(SpirvModuleOp module, float[] data, int workgroups) {
    EntryPoint entry = Reflection.of(module).entryPoints().get(0);
    Descriptor descriptor = entry.descriptors().get(0);
    try (Vulkan vulkan = new Vulkan()) {
      long buffer = vulkan.buffer((long) data.length * Float.BYTES);
      FloatBuffer memory = vulkan.memoryFor(buffer, data.length).put(0, data);
      long setLayout = vulkan.setLayout(descriptor);
      long layout = vulkan.pipelineLayout(setLayout);
      long pipeline = vulkan.pipeline(SpirvBinary.serialize(module), entry.name(), layout);
      vulkan.dispatch(pipeline, layout, vulkan.set(setLayout, descriptor, buffer), workgroups);
      float[] results = new float[data.length];
      memory.get(0, results);
      return results;
    }
  }

  private VkInstance instance() {
    VkInstanceCreateInfo info =
        VkInstanceCreateInfo.calloc(stack)
            .sType$Default()
            .pApplicationInfo(
                VkApplicationInfo.calloc(stack)
                    .sType$Default()
                    .apiVersion(VK11.VK_API_VERSION_1_1));
    check(vkCreateInstance(info, null, pointer));
    VkInstance instance = new VkInstance(pointer.get(0), info);
    cleanUps.push(() -> vkDestroyInstance(instance, null));
    return instance;
  }

  private VkPhysicalDevice lavapipe(VkInstance instance) {
    IntBuffer count = stack.ints(16);
    PointerBuffer all = stack.mallocPointer(count.get(0));
    check(vkEnumeratePhysicalDevices(instance, count, all));
    VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.malloc(stack);
    for (int i = 0; i < count.get(0); i++) {
      VkPhysicalDevice found = new VkPhysicalDevice(all.get(i), instance);
      vkGetPhysicalDeviceProperties(found, properties);
      if (properties.deviceNameString().startsWith("llvmpipe")) {
        return found;
      }
    }
    throw new AssertionError("lavapipe is missing: install mesa-vulkan-drivers");
  }

  /** Lavapipe has one queue and one kind of memory, which the host sees. */
  private VkDevice device(VkPhysicalDevice physical) {
    VkDeviceCreateInfo info =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pQueueCreateInfos(
                VkDeviceQueueCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pQueuePriorities(stack.floats(1)));
    check(vkCreateDevice(physical, info, null, pointer));
    VkDevice made = new VkDevice(pointer.get(0), physical, info);
    cleanUps.push(() -> vkDestroyDevice(made, null));
    return made;
  }

  private long buffer(long bytes) {
    VkBufferCreateInfo info =
        VkBufferCreateInfo.calloc(stack)
            .sType$Default()
            .size(bytes)
            .usage(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
    return made(vkCreateBuffer(device, info, null, handle), VK10::vkDestroyBuffer);
  }

  private FloatBuffer memoryFor(long buffer, int floats) {
    VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
    vkGetBufferMemoryRequirements(device, buffer, needs);
    VkMemoryAllocateInfo info =
        VkMemoryAllocateInfo.calloc(stack).sType$Default().allocationSize(needs.size());
    long memory = made(vkAllocateMemory(device, info, null, handle), VK10::vkFreeMemory);
    check(vkBindBufferMemory(device, buffer, memory, 0));
    check(vkMapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, pointer));
    return pointer.getFloatBuffer(0, floats);
  }

  private long setLayout(Descriptor descriptor) {
    VkDescriptorSetLayoutCreateInfo info =
        VkDescriptorSetLayoutCreateInfo.calloc(stack)
            .sType$Default()
            .pBindings(
                VkDescriptorSetLayoutBinding.calloc(1, stack)
                    .binding(descriptor.binding())
                    .descriptorType(descriptor.kind().vulkanNumber())
                    .descriptorCount(1)
                    .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT));
    return made(
        vkCreateDescriptorSetLayout(device, info, null, handle),
        VK10::vkDestroyDescriptorSetLayout);
  }

  private long pipelineLayout(long setLayout) {
    VkPipelineLayoutCreateInfo info =
        VkPipelineLayoutCreateInfo.calloc(stack)
            .sType$Default()
            .pSetLayouts(stack.longs(setLayout));
    return made(vkCreatePipelineLayout(device, info, null, handle), VK10::vkDestroyPipelineLayout);
  }

  private long pipeline(byte[] binary, String entry, long layout) {
    ByteBuffer words = stack.malloc(Integer.BYTES, binary.length).put(0, binary);
    VkShaderModuleCreateInfo code =
        VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(words);
    long shader =
        made(vkCreateShaderModule(device, code, null, handle), VK10::vkDestroyShaderModule);
    VkComputePipelineCreateInfo.Buffer info =
        VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
    info.stage()
        .sType$Default()
        .stage(VK_SHADER_STAGE_COMPUTE_BIT)
        .module(shader)
        .pName(stack.UTF8(entry));
    return made(
        vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, handle),
        VK10::vkDestroyPipeline);
  }

  private long set(long setLayout, Descriptor descriptor, long buffer) {
    int kind = descriptor.kind().vulkanNumber();
    VkDescriptorPoolCreateInfo sizes =
        VkDescriptorPoolCreateInfo.calloc(stack)
            .sType$Default()
            .maxSets(1)
            .pPoolSizes(VkDescriptorPoolSize.calloc(1, stack).type(kind).descriptorCount(1));
    long pool =
        made(vkCreateDescriptorPool(device, sizes, null, handle), VK10::vkDestroyDescriptorPool);
    VkDescriptorSetAllocateInfo info =
        VkDescriptorSetAllocateInfo.calloc(stack)
            .sType$Default()
            .descriptorPool(pool)
            .pSetLayouts(stack.longs(setLayout));
    check(vkAllocateDescriptorSets(device, info, handle));
    VkWriteDescriptorSet.Buffer write =
        VkWriteDescriptorSet.calloc(1, stack)
            .sType$Default()
            .dstSet(handle.get(0))
            .dstBinding(descriptor.binding())
            .descriptorType(kind)
            .descriptorCount(1)
            .pBufferInfo(
                VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(VK_WHOLE_SIZE));
    vkUpdateDescriptorSets(device, write, null);
    return handle.get(0);
  }

  private void dispatch(long pipeline, long layout, long set, int workgroups) {
    VkCommandPoolCreateInfo plain = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
    long pool = made(vkCreateCommandPool(device, plain, null, handle), VK10::vkDestroyCommandPool);
    VkCommandBufferAllocateInfo one =
        VkCommandBufferAllocateInfo.calloc(stack)
            .sType$Default()
            .commandPool(pool)
            .commandBufferCount(1);
    check(vkAllocateCommandBuffers(device, one, pointer));
    VkCommandBuffer commands = new VkCommandBuffer(pointer.get(0), device);
    check(vkBeginCommandBuffer(commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
    vkCmdBindDescriptorSets(
        commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(set), null);
    vkCmdDispatch(commands, workgroups, 1, 1);
    check(vkEndCommandBuffer(commands));

    vkGetDeviceQueue(device, 0, 0, pointer);
    VkQueue queue = new VkQueue(pointer.get(0), device);
    VkSubmitInfo work =
        VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
    check(vkQueueSubmit(queue, work, VK_NULL_HANDLE));
    check(vkQueueWaitIdle(queue));
  }

  private interface Destructor {
    void destroy(VkDevice device, long handle, VkAllocationCallbacks callbacks);
  }

  /** Returns the handle that a call has just made, and will destroy it. */
  private long made(int result, Destructor destructor) {
    check(result);
    long made = handle.get(0);
    cleanUps.push(() -> destructor.destroy(device, made, null));
    return made;
  }

  private static void check(int result) {
    assertThat(result).isEqualTo(VK_SUCCESS);
  }

  @Override
  public void close() {
    cleanUps.forEach(Runnable::run);
    stack.close();
  }
}
