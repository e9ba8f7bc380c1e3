//! Runs benchmarks under criterion, and keeps their times so that they can be compared.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

/// The lookups in one call: too many for the branch predictor to learn.
pub const QUERIES: usize = 1 << 16;

/// A benchmark's name and its nanoseconds an item, unless the filter skipped it.
pub type Time = Option<(String, f64)>;

pub struct Race {
    criterion: Criterion,
    summary: Vec<String>,
}

impl Race {
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(500))
            .measurement_time(Duration::from_secs(2));
        Self {
            criterion: criterion.configure_from_args(),
            summary: Vec::new(),
        }
    }

    /// Times `work`, which handles this many `items` at each call, and dwarfs a reading of the clock.
    pub fn time<T>(&mut self, name: &str, items: u64, mut work: impl FnMut() -> T) -> Time {
        let (group, function) = name.split_once('/').expect("a name has two parts");
        // Other work on the machine only ever adds time, so the fastest call is the truest.
        let mut fastest = None::<Duration>;
        let mut group = self.criterion.benchmark_group(group);
        group
            .sampling_mode(SamplingMode::Flat)
            .throughput(Throughput::Elements(items));
        group.bench_function(function, |bencher| {
            bencher.iter_custom(|calls| {
                let times = (0..calls).map(|_| {
                    let start = Instant::now();
                    black_box(work());
                    start.elapsed()
                });
                times
                    .inspect(|&time| fastest = Some(fastest.unwrap_or(time).min(time)))
                    .sum()
            });
        });
        Some((name.into(), fastest?.as_nanos() as f64 / items as f64))
    }

    /// Times a lookup. The optimiser sees neither its keys nor what becomes of its answers.
    pub fn lookup<K: Copy, T>(
        &mut self,
        [group, name]: [&str; 2],
        keys: &[K],
        get: impl Fn(K) -> T,
    ) -> Time {
        // In a function of its own, so that each loop has the registers to itself, and may keep there
        // what `get` owns.
        #[inline(never)]
        fn each<K: Copy, T>(keys: &[K], get: &impl Fn(K) -> T) {
            for &key in keys {
                black_box(get(key));
            }
        }
        self.time(&format!("{group}/{name}"), keys.len() as u64, || {
            each(black_box(keys), &get)
        })
    }

    /// Times work that is too slow for criterion's ten samples, by the faster of two calls.
    pub fn time_slow<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> Time {
        let mut call = || {
            let start = Instant::now();
            let _result = black_box(work());
            start.elapsed()
        };
        Some((name.into(), call().min(call()).as_nanos() as f64))
    }

    /// Whether the filter leaves any of this group, and so its slow set-up is worth doing.
    pub fn wants(&self, group: &str) -> bool {
        let mut filters = std::env::args()
            .skip(1)
            .filter(|word| !word.starts_with('-'));
        filters
            .next()
            .is_none_or(|filter| group.starts_with(filter.split('/').next().unwrap_or("")))
    }

    /// Notes how many times as long `a` takes as each of the `others`.
    pub fn compare(&mut self, a: &Time, others: &[&Time]) {
        let time = |ns: f64| match ns {
            ..1e4 => format!("{ns:.2} ns"),
            _ => format!("{:.3} ms", ns / 1e6),
        };
        for ((a, a_ns), (b, b_ns)) in others.iter().filter_map(|b| a.as_ref().zip(b.as_ref())) {
            self.note(format!(
                "{:8.2}x  {a} ({}) : {b} ({})",
                a_ns / b_ns,
                time(*a_ns),
                time(*b_ns)
            ));
        }
    }

    pub fn note(&mut self, line: String) {
        self.summary.push(line);
    }

    pub fn print_summary(&self) {
        println!("\n{}", self.summary.join("\n"));
    }
}
