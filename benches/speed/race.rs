//! Runs benchmarks under criterion, and keeps their times so that they can be compared.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode, Throughput};

/// A benchmark's name and its nanoseconds an item, unless the filter skipped it.
pub type Time = Option<(String, f64)>;

pub struct Race {
    criterion: Criterion,
    ratios: Vec<String>,
}

impl Race {
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(500))
            .measurement_time(Duration::from_secs(2));
        Self {
            criterion: criterion.configure_from_args(),
            ratios: Vec::new(),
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

    /// Notes how many times as long `a` takes as `b`, beside what it should be.
    pub fn compare(&mut self, a: &Time, b: &Time, target: &str) {
        if let (Some((a, a_ns)), Some((b, b_ns))) = (a, b) {
            let ratio = a_ns / b_ns;
            let line = format!("{ratio:8.2}x  {target:7} {a} ({a_ns:.2} ns) : {b} ({b_ns:.2} ns)");
            self.ratios.push(line);
        }
    }

    pub fn print_ratios(&self) {
        println!("\n    ratio  target\n{}", self.ratios.join("\n"));
    }
}
