#include "picture/call_stacks.h"

#include <algorithm>
#include <utility>

#include "picture/rows.h"

namespace playground::picture {
namespace {

// Signatures are sums of these, so that a variable that ends can be taken out again.
std::uint64_t hashOf(const void* declaration, const ir::Shape* shape = nullptr) {
  return keyWithin(keyWithin(0, reinterpret_cast<std::uintptr_t>(shape)),
                   reinterpret_cast<std::uintptr_t>(declaration));
}

}  // namespace

void CallStacks::enter(const ir::Function* function) {
  const std::size_t caller = frames_.back().call;
  std::size_t call = calls_.size();
  for (const std::size_t callee : calls_[caller].callees) {
    if (calls_[callee].function == function) call = callee;
  }
  if (call == calls_.size()) {
    calls_.push_back({function, caller});
    calls_[caller].callees.push_back(call);
  }
  frames_.push_back({call, latestVariable_, hashOf(function)});
  firstChanged_ = std::min(firstChanged_, top());
}

void CallStacks::leave() {
  if (frames_.size() > 1) frames_.pop_back();
}

void CallStacks::declare(const ir::Local* local, const ir::Shape* shape, AllocationId id) {
  latestVariable_ = std::max(latestVariable_, id);
  frames_.back().signature += hashOf(local, shape);
  firstChanged_ = std::min(firstChanged_, top());
}

void CallStacks::end(const ir::Local* local, const ir::Shape* shape, AllocationId id) {
  frameOf(id).signature -= hashOf(local, shape);
}

CallStacks::Frame& CallStacks::frameOf(AllocationId variable) {
  if (variable > frames_.back().latestBefore) return frames_.back();
  return *std::prev(std::ranges::lower_bound(frames_, variable, {}, &Frame::latestBefore));
}

void CallStacks::widen(AllocationId id, std::uint32_t width) {
  // A parameter lies in its caller's frame, and shows in its own.
  for (const Frame* frame : {&frameOf(id), &frames_.back()})
    calls_[frame->call].widestText = std::max(calls_[frame->call].widestText, width);
}

void CallStacks::addNovelFrames(std::vector<std::size_t>& frames) {
  for (std::size_t frame = std::exchange(firstChanged_, SIZE_MAX); frame < frames_.size(); ++frame) {
    const std::uint64_t signature = frames_[frame].signature;
    const bool isAsLastTime = std::exchange(calls_[frames_[frame].call].latestSignature, signature) == signature;
    if (!isAsLastTime && signatures_.insert(signature).second) frames.push_back(frame);
  }
}

void CallStacks::noteRows(std::size_t frame, std::uint32_t rows) {
  if (frame >= frames_.size()) return;
  std::uint32_t& most = mostRows_.try_emplace(frames_[frame].signature, rows).first->second;
  if (rows <= most) return;
  most = rows;
  signatures_.clear();
  calls_[frames_[frame].call].latestSignature = 0;
}

void CallStacks::describe(Survey& survey) const {
  constexpr std::uint32_t kLinesOfTitle = 2;
  constexpr std::uint32_t kWidthOfNull = 4;
  std::vector<std::uint32_t> sizes(calls_.size());  // in lines
  for (std::size_t i = 0; i < calls_.size(); ++i) {
    sizes[i] = sizes[calls_[i].caller];
    const auto known = survey.frames.find(calls_[i].function);
    if (known == survey.frames.end()) continue;
    Extent& extent = known->second;
    extent.include({.text = std::max(calls_[i].widestText, kWidthOfNull)});
    if (i != 0) sizes[i] += kLinesOfTitle + extent.rows + extent.counterCells;
  }
  std::vector<Extent>& tallest = survey.outline.tallestStack;
  for (std::size_t i = std::ranges::max_element(sizes) - sizes.begin(); i != 0; i = calls_[i].caller) {
    if (survey.frames.contains(calls_[i].function)) tallest.push_back(survey.frames.at(calls_[i].function));
  }
  if (survey.visibility.hasGlobals()) tallest.push_back(survey.globals);
  std::ranges::reverse(tallest);
}

}  // namespace playground::picture
