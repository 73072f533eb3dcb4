//! Tells the [`Encoder`] how each kind of value that serde knows is written in JSON.

use serde::ser::{self, Serialize, Serializer};

use super::encoder::{Encoder, Fault, Written};

macro_rules! whole_numbers {
    ($($method:ident $type:ty),*) => {$(
        #[inline]
        fn $method(self, number: $type) -> Written {
            self.whole_number(number)
        }
    )*};
}

impl Serializer for &mut Encoder<'_> {
    type Ok = ();
    type Error = Fault;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    whole_numbers! {
        serialize_u8 u8, serialize_u16 u16, serialize_u32 u32,
        serialize_u128 u128, serialize_i8 i8, serialize_i16 i16, serialize_i32 i32,
        serialize_i64 i64, serialize_i128 i128
    }

    #[inline]
    fn serialize_u64(self, number: u64) -> Written {
        self.usual_number(number)
    }

    fn serialize_bool(self, switch: bool) -> Written {
        self.word(if switch { "true" } else { "false" })
    }

    fn serialize_f32(self, fraction: f32) -> Written {
        self.fraction(fraction)
    }

    fn serialize_f64(self, fraction: f64) -> Written {
        self.fraction(fraction)
    }

    fn serialize_char(self, sign: char) -> Written {
        self.leave_to_serde_json(&sign)
    }

    #[inline(always)]
    fn serialize_str(self, text: &str) -> Written {
        self.string(text)
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Written {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> Written {
        self.serialize_unit()
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Written {
        self.null()
    }

    fn serialize_unit_struct(self, _: &str) -> Written {
        self.serialize_unit()
    }

    #[inline]
    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Written {
        self.string(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Written {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Written {
        self.open_variant(variant)?;
        value.serialize(&mut *self)?;
        self.close(b"}")
    }

    #[inline]
    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Fault> {
        self.open(b'[')?;
        Ok(self)
    }

    #[inline]
    fn serialize_tuple(self, _: usize) -> Result<Self, Fault> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Self, Fault> {
        self.serialize_seq(None)
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Fault> {
        self.open_variant(variant)?;
        self.serialize_seq(None)
    }

    #[inline]
    fn serialize_map(self, _: Option<usize>) -> Result<Self, Fault> {
        self.open(b'{')?;
        Ok(self)
    }

    #[inline(always)]
    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Fault> {
        self.serialize_map(None)
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        variant: &str,
        _: usize,
    ) -> Result<Self, Fault> {
        self.open_variant(variant)?;
        self.serialize_map(None)
    }
}

/// serde has a trait for each kind of list, and they differ here only in how they end.
macro_rules! lists {
    ($($kind:ident $method:ident $end:literal),*) => {$(
        impl ser::$kind for &mut Encoder<'_> {
            type Ok = ();
            type Error = Fault;

            #[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, item: &T) -> Written {
                self.separate()?;
                item.serialize(&mut **self)
            }

            #[inline]
            fn end(self) -> Written {
                self.close($end)
            }
        }
    )*};
}

lists! {
    SerializeSeq serialize_element b"]", SerializeTuple serialize_element b"]",
    SerializeTupleStruct serialize_field b"]", SerializeTupleVariant serialize_field b"]}"
}

/// The same goes for the two kinds of struct.
macro_rules! structs {
    ($($kind:ident $end:literal),*) => {$(
        impl ser::$kind for &mut Encoder<'_> {
            type Ok = ();
            type Error = Fault;

            #[inline(always)]
            fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Written {
                self.entry(key, value)
            }

            #[inline]
            fn end(self) -> Written {
                self.close($end)
            }
        }
    )*};
}

structs! { SerializeStruct b"}", SerializeStructVariant b"}}" }

impl ser::SerializeMap for &mut Encoder<'_> {
    type Ok = ();
    type Error = Fault;

    #[inline(always)]
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Written {
        self.map_key(key)
    }

    /// As serde's own, but inlined, so that a constant key stays constant.
    #[inline(always)]
    fn serialize_entry<K: Serialize + ?Sized, V: Serialize + ?Sized>(
        &mut self,
        key: &K,
        value: &V,
    ) -> Written {
        self.serialize_key(key)?;
        self.serialize_value(value)
    }

    #[inline]
    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Written {
        value.serialize(&mut **self)
    }

    #[inline]
    fn end(self) -> Written {
        self.close(b"}")
    }
}
