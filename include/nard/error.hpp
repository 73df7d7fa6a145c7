// Exceptions, and the plumbing between C++ and nard.h.
#ifndef NARD_ERROR_HPP
#define NARD_ERROR_HPP

#include <cstddef>
#include <iterator>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "enums.hpp"

namespace nard {

/// A refused call. what() is an English sentence, whose wording may change.
class Error : public std::runtime_error {
  public:
    explicit Error(const nard_error &error) : std::runtime_error(error.message), raw_(error) {}

    /// The code, for a program to test or translate.
    Reason reason() const noexcept { return static_cast<Reason>(raw_.reason); }
    /// The status that the C call returned.
    nard_status status() const noexcept { return raw_.status; }
    /// One thing that the refusal is about, such as its "point", "die" or "side"; empty if it has none.
    inline std::string fact(std::string_view name) const;
    /// The error as the C interface gave it.
    const nard_error *raw() const noexcept { return &raw_; }

  private:
    nard_error raw_;
};

/// A text, a file or an argument makes no sense.
struct MalformedError : Error {
    using Error::Error;
};

/// The rules forbid the step, the play or the offer.
struct IllegalError : Error {
    using Error::Error;
};

/// The call came in the wrong phase, or from the wrong side.
struct PhaseError : Error {
    using Error::Error;
};

namespace detail {

inline void check(nard_status status, const nard_error &error) {
    switch (status) {
        case NARD_OK: return;
        case NARD_MALFORMED: throw MalformedError(error);
        case NARD_ILLEGAL: throw IllegalError(error);
        case NARD_WRONG_PHASE: throw PhaseError(error);
        default: throw Error(error);
    }
}

/// Every fallible call comes through here, so the first of them checks the library's ABI version.
template <class Function, class... Args>
nard_status attempt(nard_error &error, Function function, Args... args) {
    static const bool matches = (check(nard_abi_check(NARD_ABI_VERSION, &error), error), true);
    (void)matches;
    return function(args..., &error);
}

template <class Function, class... Args>
void call(Function function, Args... args) {
    nard_error error;
    check(attempt(error, function, args...), error);
}

/// Calls a function whose last argument but the error is the place for its result.
template <class Result, class Function, class... Args>
Result get(Function function, Args... args) {
    Result result{};
    call(function, args..., &result);
    return result;
}

/// Replaces `items` with what a function lists through (buffer, capacity, needed).
template <class Raw, class Items, class Function, class... Args>
void list_into(Items &items, Function function, Args... args) {
    Raw few[8192 / sizeof(Raw)];
    std::size_t needed = 0;
    nard_error error;
    const nard_status status = attempt(error, function, args..., +few, std::size(few), &needed);
    if (status == NARD_SHORT_BUFFER) {
        std::vector<Raw> many(needed);
        call(function, args..., many.data(), many.size(), &needed);
        items.assign(many.begin(), many.end());
    } else {
        check(status, error);
        items.assign(few, few + needed);
    }
}

template <class Item, class Raw, class Function, class... Args>
std::vector<Item> list(Function function, Args... args) {
    std::vector<Item> items;
    list_into<Raw>(items, function, args...);
    return items;
}

template <class Function, class... Args>
std::string text(Function function, Args... args) {
    std::string text;
    list_into<char>(text, function, args...);
    text.pop_back();
    return text;
}

/// A copy of a text that ends with a NUL. One inside it would silently cut it short.
inline std::string terminated(std::string_view text) {
    // One byte past the limit is enough for the library to refuse it.
    text = text.substr(0, NARD_MAX_TEXT_BYTES + 1);
    if (text.find('\0') != text.npos) {
        throw MalformedError({NARD_MALFORMED, NARD_REASON_BAD_ARGUMENT, "the text holds a NUL"});
    }
    return std::string(text);
}

inline const std::uint8_t *bytes(std::string_view data) {
    return reinterpret_cast<const std::uint8_t *>(data.data());
}

/// Owns a C handle, and clones it when copied.
template <class Raw, nard_status (*clone)(const Raw *, Raw **, nard_error *), void (*release)(Raw *)>
class Handle {
  public:
    /// Takes over a handle from the C interface.
    explicit Handle(Raw *raw) noexcept : raw_(raw) {}
    Handle(const Handle &other) : raw_(get<Raw *>(clone, other.raw_)) {}
    Handle(Handle &&other) noexcept : raw_(std::exchange(other.raw_, nullptr)) {}
    Handle &operator=(Handle other) noexcept {
        std::swap(raw_, other.raw_);
        return *this;
    }
    ~Handle() { release(raw_); }

    /// The handle, for calls to the C interface. This object still owns it.
    const Raw *raw() const noexcept { return raw_; }
    Raw *raw() noexcept { return raw_; }
    /// As raw(), for an argument whose NULL the C interface would take to mean "none".
    const Raw *required() const {
        if (!raw_)
            throw MalformedError({NARD_MALFORMED, NARD_REASON_BAD_ARGUMENT, "the object was moved from"});
        return raw_;
    }

  private:
    Raw *raw_;
};

}  // namespace detail

inline std::string Error::fact(std::string_view name) const {
    return detail::text(nard_error_fact, raw(), detail::terminated(name).c_str());
}

/// The library's release, such as "0.2.0".
inline std::string_view version() { return nard_version(); }

/// A flag that stops a search or a perft from another thread. Its copies are the same flag.
class Cancel : public detail::Handle<nard_cancel, nard_cancel_clone, nard_cancel_free> {
  public:
    Cancel() : Handle(detail::get<nard_cancel *>(nard_cancel_new)) {}

    /// Asks every call that is given this flag to stop, now and until reset().
    void cancel() const { detail::call(nard_cancel_cancel, raw()); }
    void reset() const { detail::call(nard_cancel_reset, raw()); }
    bool is_cancelled() const { return detail::get<std::int32_t>(nard_cancel_is_cancelled, raw()) != 0; }
};

namespace detail {

/// An argument that takes a Cancel, or is left out.
struct MaybeCancel {
    const nard_cancel *raw = nullptr;

    MaybeCancel() = default;
    MaybeCancel(const Cancel &cancel) : raw(cancel.required()) {}
};

}  // namespace detail
}  // namespace nard

#endif
