export { expose } from 'comlink';
